package main

import "strings"

// The traditional characters in Natural Earth's Chinese names, and their simplified forms. Model-labelled.
const (
	traditionalForms = "亞倫內凱別勞區國圖奧專島庫廣憲揚東欽澤濟烏熱爾環盧約納紐維縣羅聖舊茲萊葉薩藍蘇蘭訥諾貝賽贊達邊錫鎮門韋馬魯黃齊"
	simplifiedForms  = "亚伦内凯别劳区国图奥专岛库广宪扬东钦泽济乌热尔环卢约纳纽维县罗圣旧兹莱叶萨蓝苏兰讷诺贝赛赞达边锡镇门韦马鲁黄齐"
)

func simplified(name string) string {
	forms := []rune(simplifiedForms)
	for i, form := range []rune(traditionalForms) {
		name = strings.ReplaceAll(name, string(form), string(forms[i]))
	}
	return name
}
