package covariate

import (
	"strings"

	"golang.org/x/text/language"

	"logatlas/geo/atlas"
)

// kinds are the endings that say what kind of region a name is. Each comes before any shorter one that ends it.
const kinds = `壮族自治区 回族自治区 维吾尔族自治区 维吾尔自治区 自治区 特别行政区 地区 省 市 县
	zhuangautonomousregion huiautonomousregion uygurautonomousregion uyghurautonomousregion uighurautonomousregion
	autonomousregion specialadministrativeregion zhuangzuzizhiqu huizuzizhiqu uygurzizhiqu zizhiqu sarchina sar ar
	province prov sheng municipality city shi state region prefecture county oblast`

// simplifier turns the traditional characters in the names of China's regions into simplified ones. It also keeps
// the tone that alone tells Shaanxi from Shanxi, and makes Shan'xi, which is used for both, match neither.
func simplifier() *strings.Replacer {
	return strings.NewReplacer(strings.Fields(`shǎnxī shaanxi shǎnxi shaanxi shan'xi shanxxi shan’xi shanxxi & and
		內 内 遼 辽 寧 宁 龍 龙 蘇 苏 東 东 廣 广 慶 庆 貴 贵 雲 云 陝 陕 肅 肃 臺 台 灣 湾 門 门 區 区 壯 壮 維 维 爾 尔 別 别 國 国 縣 县`)...)
}

// otherCodes returns a region's codes in other systems, and its own as a spreadsheet leaves it: without leading zeros.
func otherCodes(r *atlas.Region) []string {
	codes := []string{r.Code, strings.TrimLeft(r.Code, "0")}
	if _, local, ok := strings.Cut(r.Code, "-"); ok {
		codes = append(codes, local, strings.TrimLeft(local, "0"))
	}
	if country, err := language.ParseRegion(r.Code); err == nil && r.Code == r.Country && country.ISO3() != "ZZZ" {
		codes = append(codes, country.ISO3())
	}
	// The codes of GB/T 2260, which ISO 3166-2 also used until 2017.
	const numbered = `CN-BJ=11 CN-TJ=12 CN-HE=13 CN-SX=14 CN-NM=15 CN-LN=21 CN-JL=22 CN-HL=23 CN-SH=31 CN-JS=32 CN-ZJ=33 CN-AH=34
		CN-FJ=35 CN-JX=36 CN-SD=37 CN-HA=41 CN-HB=42 CN-HN=43 CN-GD=44 CN-GX=45 CN-HI=46 CN-CQ=50 CN-SC=51 CN-GZ=52 CN-YN=53
		CN-XZ=54 CN-SN=61 CN-GS=62 CN-QH=63 CN-NX=64 CN-XJ=65 TW=71 HK=81 MO=82`
	for pair := range strings.FieldsSeq(numbered) {
		if number, ok := strings.CutPrefix(pair, r.Code+"="); ok {
			codes = append(codes, number, number+"0000", "CN"+number)
		}
	}
	return codes
}

// variants gives, by code, the other usual names of regions, without their spaces.
func variants() map[string]string {
	return map[string]string{
		"CN-BJ": "Peking", "CN-NM": "InnerMongolia NeiMongol NeiMenggu 内蒙古 内蒙", "CN-XZ": "Tibet Xizang",
		"CN-XJ": "XinjiangUygur XinjiangUyghur", "CN-GX": "GuangxiZhuang", "CN-NX": "NingxiaHui",
		"HK": "CN-HK HongKong HongKongChina Xianggang 香港 中国香港", "MO": "CN-MO Macao Macau MacaoChina Aomen 澳门 中国澳门",
		"TW": "CN-TW Taiwan TaiwanChina TaiwanProvinceOfChina ChineseTaipei 台湾 中国台湾",
		"CN": "PRC PeoplesRepublicOfChina MainlandChina ChinaMainland 中国 中华人民共和国 中国大陆",
		"US": "UnitedStates UnitedStatesOfAmerica", "US-DC": "WashingtonDC DistrictOfColumbia",
		"GB": "UK UnitedKingdom GreatBritain Britain UnitedKingdomOfGreatBritainAndNorthernIreland",
		"KR": "SouthKorea Korea KoreaRep RepublicOfKorea KoreaRepublicOf 韩国",
		"KP": "NorthKorea DPRK KoreaDemPeoplesRep DemocraticPeoplesRepublicOfKorea 朝鲜",
		"CD": "DRC DRCongo CongoDemRep CongoKinshasa DemocraticRepublicOfTheCongo",
		"CG": "CongoRep CongoBrazzaville RepublicOfTheCongo",
		"RU": "Russia RussianFederation", "IR": "IranIslamicRep IranIslamicRepublicOf", "VN": "Vietnam", "LA": "Laos LaoPDR",
		"TR": "Turkey Turkiye", "CZ": "Czechia CzechRepublic", "SK": "SlovakRepublic", "NL": "TheNetherlands Holland",
		"CI": "IvoryCoast CoteDIvoire", "MM": "Myanmar Burma", "SZ": "Eswatini Swaziland", "CV": "CapeVerde CaboVerde",
		"TL": "EastTimor TimorLeste", "MK": "NorthMacedonia Macedonia", "AE": "UAE", "EG": "EgyptArabRep",
		"SY": "SyrianArabRepublic", "KG": "KyrgyzRepublic", "VE": "VenezuelaRB", "YE": "YemenRep", "BN": "BruneiDarussalam",
		"TZ": "UnitedRepublicOfTanzania", "MD": "RepublicOfMoldova", "GM": "Gambia GambiaThe", "BS": "Bahamas BahamasThe",
	}
}
