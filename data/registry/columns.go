package registry

import (
	"slices"
	"strings"
	"unicode"

	"logatlas/data/table"
)

const digits = "0123456789"

// The usual names of columns, best first. Headers match with any spacing.
const (
	loginNames = `login username loginname userlogin user account accountname loginid
		用户名 登录名 登录账号 用户账号 账号 帐号 账户 帐户 用户 用戶名 用戶 帳號`
	idNames       = `userid uid accountid memberid membernumber customerid id 用户id 用户编号 会员编号 会员id 注册号 编号`
	provinceNames = `province provincename provincecode homeprovince state/province province/state 省份 省 所在省份 所在省 所属省份
		省级行政区 省市 省区 省/市 省/自治区/直辖市 region 所在地区 地区 state`
)

// Headers that hold one of these parts, or are one of these names, are about a single person.
const (
	personalParts = `mail phone mobile address passw passport birth firstname lastname fullname realname surname givenname familyname
		nickname displayname username idcard idnumber orcid wechat token
		姓名 昵称 用户名 邮箱 邮件 电话 手机 传真 地址 住址 身份证 证件 护照 密码 生日 出生 微信 学号 工号 联系`
	personalNames = `name person contact tel fax ip lastip qq dob pwd ssn 名字 姓 名 ` + loginNames + " " + idNames
)

func want(names string) table.Want {
	all := strings.Fields(names)
	return table.Want{Name: all[0], Synonyms: all[1:]}
}

func isCategory(header string, cells []string) bool {
	if isPersonal(header) {
		return false
	}
	counts, filled, contacts := map[string]int{}, 0, 0
	for _, cell := range cells {
		if cell != "" {
			counts[cell]++
			filled++
		}
		if isContact(cell) {
			contacts++
		}
	}
	// Among a handful of users, even occupations may all differ.
	const handful = 10
	nearlyDistinct := len(cells) > handful && 10*len(counts) > 8*filled
	return filled > 0 && 10*contacts < filled && (!nearlyDistinct || want(provinceNames).Fits(header))
}

func isPersonal(header string) bool {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, header)
	return want(personalNames).Fits(header) ||
		slices.ContainsFunc(strings.Fields(personalParts), func(part string) bool { return strings.Contains(letters, part) })
}

// isContact reports whether a cell looks like an e-mail address, or a number as long as a telephone's or an identity card's.
func isContact(cell string) bool {
	if _, host, ok := strings.Cut(cell, "@"); ok {
		return strings.Contains(host, ".")
	}
	const shortest = 9 // longer than a date or a range of years
	const marks = " -+().Xx"
	return strings.Trim(cell, digits+marks) == "" &&
		len(slices.DeleteFunc([]byte(cell), func(b byte) bool { return b < '0' || b > '9' })) >= shortest
}
