package accesslog

import (
	"strings"
	"sync"
	"unicode"
)

// A field is a part of a request.
type field uint8

const (
	fieldSkipped field = iota
	fieldSite
	fieldPeer
	fieldIdent
	fieldLogin
	fieldRequest // method, URL and protocol
	fieldReferrer
	fieldAgent
	fieldMethod
	fieldURL
	fieldQuery
	fieldForwarded
	fieldDate
	fieldTime // from here on, fields are numbers, and end by themselves
	fieldStatus
	fieldSize
	fieldClock // a part of a time
	fieldCount
)

// A role is what a name stands for. Where a line has several names for a field, the highest rank wins.
type role struct {
	field field
	rank  uint8
}

// roles holds, best first, the variables of nginx, the fields of W3C logs, the keys of Caddy, Traefik and Cloudflare,
// and the usual headers of tables.
var roles = sync.OnceValue(func() map[string]role {
	roles := map[string]role{}
	for f, list := range map[field]string{
		fieldSite: `x-host-header host http_host cs-host cs(Host) ClientRequestHost RequestHost vhost virtual_host server_name site domain 域名`,
		fieldPeer: `client_ip ClientHost remote_addr remote_ip c-ip ClientAddr client_address remote_address ip ip_address ip_addr
			source_ip src_ip user_ip visitor_ip remote_host realip_remote_addr c-dns client remote ip地址 客户端ip 访问ip 来源ip 用户ip`,
		fieldLogin:   `remote_user cs-username ClientUsername user_id username login auth_user user 用户名 用户`,
		fieldRequest: `request request_line 请求`,
		fieldMethod:  `request_method cs-method ClientRequestMethod http_method method verb 请求方法 方法`,
		fieldURL: `request_uri ClientRequestURI cs-uri request_url url RequestPath uri cs-uri-stem ClientRequestPath document_uri
			url_path path page_url page requested_url requested_page 请求地址 访问地址 网址 路径 页面`,
		fieldQuery: `query_string cs-uri-query args query`,
		fieldReferrer: `http_referer http_referrer cs(Referer) cs(Referrer) ClientRequestReferer request_Referer referer referrer
			referer_url referrer_url referring_url 来源页面 来源`,
		fieldAgent: `http_user_agent cs(User-Agent) ClientRequestUserAgent request_User-Agent user_agent user_agent_string
			user_agent_original agent ua 用户代理`,
		fieldForwarded: `http_x_forwarded_for x-forwarded-for cs(X-Forwarded-For) request_X-Forwarded-For proxy_add_x_forwarded_for forwarded_for xff
			http_cf_connecting_ip cf-connecting-ip http_true_client_ip true-client-ip http_x_real_ip request_X-Real-Ip x-real-ip`,
		fieldDate: `date day 日期 访问日期`,
		fieldTime: `time_iso8601 time_local StartLocal StartUTC EdgeStartTimestamp timestamp datetime time ts msec time_utc EdgeEndTimestamp
			access_time created_at 访问时间 请求时间 时间`,
		fieldStatus: `status sc-status DownstreamStatus EdgeResponseStatus status_code response_status http_status response_code
			http_status_code response_status_code resp_status http_code 状态码 响应码 状态`,
		fieldSize: `body_bytes_sent sc-bytes DownstreamContentSize EdgeResponseBodyBytes EdgeResponseBytes bytes_sent size bytes
			response_size response_bytes 字节数 大小`,
	} {
		names := strings.Fields(list)
		for i, name := range names {
			roles[plainName(name)] = role{f, uint8(len(names) - i)}
		}
	}
	return roles
})

func roleOf(name string) role { return roles()[plainName(name)] }

// headerRole also takes the words that people put over a column, which as a key or a variable may mean anything.
// They rank 0, below every other name.
func headerRole(name string) role {
	switch plainName(name) {
	case "address":
		return role{field: fieldPeer}
	case "resource", "link":
		return role{field: fieldURL}
	case "browser", "浏览器":
		return role{field: fieldAgent}
	case "code", "response", "result", "返回码":
		return role{field: fieldStatus}
	}
	return roleOf(name)
}

// plainName keeps letters and digits, in lower case.
func plainName(name string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, name)
}

// A fieldSet says which fields a layout has.
type fieldSet uint32

func (s fieldSet) has(f field) bool { return s&(1<<f) != 0 }

// lack says what is missing to make a request.
func (s fieldSet) lack() error {
	switch {
	case !s.has(fieldTime) && !s.has(fieldDate) && !s.has(fieldClock):
		return ErrNoTime
	case !s.has(fieldPeer) && !s.has(fieldForwarded):
		return ErrNoClient
	case !s.has(fieldRequest) && !s.has(fieldURL):
		return ErrNoRequest
	}
	return nil
}

// choose gives each field to the first of its best names, and skips the others.
func choose(candidates []role) (fields []field, set fieldSet) {
	var best [fieldCount]uint8
	for _, c := range candidates {
		best[c.field] = max(best[c.field], c.rank)
	}
	fields = make([]field, len(candidates))
	for i, c := range candidates {
		if c.rank == best[c.field] && (!set.has(c.field) || c.field == fieldClock) {
			fields[i], set = c.field, set|1<<c.field
		}
	}
	return fields, set
}
