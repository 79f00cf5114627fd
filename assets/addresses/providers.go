package addresses

// A Provider is a carrier that the table names in English. Others keep their Chinese names.
type Provider struct{ Chinese, English string }

// Providers lists them. Where one has several Chinese names, the usual one is first.
func Providers() []Provider {
	return []Provider{
		{"中国电信", "China Telecom"}, {"中国联通", "China Unicom"}, {"中国移动", "China Mobile"}, {"中国铁通", "China Tietong"},
		{"中国广电", "China Broadnet"}, {"教育网", "CERNET"}, {"科技网", "CSTNET"}, {"阿里云", "Alibaba Cloud"},
		{"阿里巴巴", "Alibaba"}, {"腾讯", "Tencent"}, {"鹏博士", "Dr. Peng"}, {"有线通", "Oriental Cable"},
		{"歌华", "Gehua"}, {"天威", "Topway"}, {"方正宽带", "Founder Broadband"}, {"华数", "Wasu"},
		{"华数传媒", "Wasu"}, {"浙江华数", "Wasu"}, {"世纪互联", "21Vianet"}, {"网宿", "Wangsu"},
		{"中华电信", "Chunghwa Telecom"}, {"远传电信", "Far EasTone"}, {"台湾固网", "Taiwan Fixed Network"}, {"亚太电信", "Asia Pacific Telecom"},
		{"电讯盈科", "PCCW"}, {"香港宽频", "HKBN"}, {"和记电讯", "Hutchison"}, {"香港有线", "i-Cable"},
		{"澳门电讯", "CTM"}, {"微软", "Microsoft"}, {"谷歌", "Google"}, {"亚马逊", "Amazon"},
		{"阿卡迈", "Akamai"}, {"威瑞森", "Verizon"},
	}
}
