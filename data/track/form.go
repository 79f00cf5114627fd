package track

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"logatlas/data/table"
)

type form uint8

const (
	unknownForm form = iota
	gpxForm
	geoLifeForm
	tDriveForm
	positionForm // a table with a header
	placeForm
)

// tDriveRow matches a first row of id, time and two numbers.
var tDriveRow = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[^,;\t\n]+[,;\t][ "]*\d+[-/.]\d+[-/.]\d+[ T]\d+:[^,;\t\n]+(?:[,;\t][ "]*(?:-?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?)?[ "]*){2}[,;\t]*(?:\n|$)`)
})

func formOf(text string) form {
	start := strings.TrimSpace(text[:min(len(text), 4<<10)])
	switch {
	case strings.HasPrefix(start, "<") && (strings.Contains(start, "<gpx") || strings.Contains(start, ":gpx ")):
		return gpxForm
	case strings.HasPrefix(start, "Geolife trajectory"):
		return geoLifeForm
	case tDriveRow().MatchString(start):
		return tDriveForm
	case table.HasColumns(text, positionWants()...):
		return positionForm
	case table.HasColumns(text, placeWants()...):
		return placeForm
	}
	return unknownForm
}

func userWant() table.Want {
	return table.Want{Name: "user", Optional: true, Synonyms: strings.Fields(`userid username uid person personid participant
		participantid subject subjectid driver driverid taxi taxiid vehicle vehicleid car carid device deviceid individual
		individuallocalidentifier animal animalid plate licenseplate licenceplate callsign mmsi imei
	 用户 用戶 用户名 用户id 用户编号 司机 车辆 车辆id 车辆编号 车牌 车牌号 设备 设备id
		track trackid trajectory trajectoryid trajid id 编号`)}
}

func timedWants(more ...table.Want) []table.Want {
	times := table.TimeWants("gps time", "check-in time", "recorded at", "base date time", "gps时间", "采集时间", "t")
	return slices.Concat([]table.Want{userWant()}, times, more)
}

func positionWants() []table.Want { return timedWants(table.PositionWants()...) }

func placeWants() []table.Want {
	return timedWants(table.Want{Name: "place", Synonyms: strings.Fields(`placeid location locationid locid loc venue venueid
		poi poiid cell cellid tower towerid station stationid stop stopid site siteid placename locationname
		地点 地点id 地点编号 位置 位置id 基站 基站id 站点`)})
}

// sheetWants returns the columns by which to pick the sheet of a workbook.
func sheetWants(path string) []table.Want {
	if wants := positionWants(); table.HasColumns(table.Start(path, "", wants...), wants...) {
		return wants
	}
	return placeWants()
}
