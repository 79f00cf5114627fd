//go:build cgo && !nogui

package desktop

import (
	"testing"

	"logatlas/app/text"
)

func TestTheWindowSpeaksChinese(t *testing.T) {
	t.Cleanup(func() { useLanguage(text.English) })
	d, _ := openSmallLog(t)
	d.click("All regions", "China", "Map")
	d.choose("中文")
	d.wantText("地图", "中国", "北京", "1行无法解析")
	d.wantNoText("Users")
}

func TestLoadingOutlastsAChangeInTheMenus(t *testing.T) {
	t.Cleanup(func() { useLanguage(text.English) })
	d := newDriver(t)
	d.openPaths(writeLog(t, "access.log", request(wuhan, 1, "/rivers", firefox), "a broken line"))
	d.forgetRecent()
	d.wantText("Reading")
	d.choose("中文")
	d.wantText("地图", "1行无法解析")
}
