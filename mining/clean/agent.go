package clean

import (
	"slices"
	"strings"
	"sync"

	"logatlas/assets/crawlers"
)

// An agentBook judges each distinct agent once, for all workers.
type agentBook struct{ agents sync.Map }

// lookUp gives nil for a robot. Equal agents get the same pointer.
func (b *agentBook) lookUp(text string) *Agent {
	agent, ok := b.agents.Load(text)
	if !ok {
		agent, _ = b.agents.LoadOrStore(text, judgeAgent(text))
	}
	return agent.(*Agent)
}

func judgeAgent(text string) *Agent {
	kind := agentKind(text)
	if kind == crawlers.Robot {
		return nil
	}
	agent := &Agent{Text: text, Script: kind == crawlers.Script, System: family(text, systems)}
	if agent.Browser = family(text, browsers); agent.Browser == "" {
		agent.Browser = text[:strings.IndexAny(text+" ", " /(;")] // its first product
	}
	return agent
}

// agentKind asks the list of crawlers, and then looks for the words by which unlisted ones declare themselves.
func agentKind(text string) crawlers.Kind {
	text = withoutLookalikes(strings.TrimSpace(text))
	if kind := crawlers.Match(text); kind != crawlers.Unlisted {
		return kind
	}
	lower := strings.ToLower(text)
	browser := strings.Contains(lower, "applewebkit/") || strings.Contains(lower, "gecko/") || strings.Contains(lower, "msie ")
	switch {
	case containsAny(lower, robotWords), !browser && containsAny(lower, serviceWords):
		return crawlers.Robot
	case containsAny(lower, scriptWords):
		return crawlers.Script
	case !browser && (containsAny(lower, contactWords) || strings.HasSuffix(lower, "bot")):
		return crawlers.Robot
	case !browser && containsAny(" "+lower+" ", libraryWords), slices.Contains(blankAgents, lower):
		return crawlers.Script
	}
	return crawlers.Unlisted
}

// withoutLookalikes removes what only sounds like a robot: the model of an Android phone, and the names of some apps.
func withoutLookalikes(text string) string {
	if start := strings.Index(text, "Android"); start >= 0 {
		if n := strings.Index(text[start:], ") AppleWebKit"); n >= 0 && !strings.Contains(text[start:start+n], "compatible") {
			text = text[:start] + text[start+n:]
		}
	}
	for _, name := range lookalikes {
		text = strings.ReplaceAll(text, name, "")
	}
	return text
}

func containsAny(text string, words []string) bool {
	for _, word := range words {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

// These words are lower case, but for the lookalikes.
var (
	lookalikes = []string{"SogouMobileBrowser", "SogouMSE", "SogouSearch", "Sogousearch", "CUBOT", "Cubot", "ViewSonic", "MetaIAB Facebook"}
	// These mark a robot even in an agent that looks like a browser's.
	robotWords = []string{"bot/", "bot;", "bot)", "bot ", "bot-", "bot_", "bot,", "robot", "crawl", "spider", "scraper", "+http",
		"headless", "phantomjs", "feedreader", "feed reader", "rss reader", "rssowl", "feeddemon", "netnewswire", "thunderbird/",
		"web preview", "favicon", "subscriber", "slurp", "page fetcher", "docs.google.com/viewer"}
	// These mark one only in an agent that does not.
	serviceWords = []string{"feed", "rss", "liferea", "akregator", "newsbeuter", "newsboat", "simplepie", "reeder", "apple-pubsub",
		"monitor", "uptime", "check", "probe", "scan", "fetcher", "preview", "archiver", "indexer", "validator", "nagios",
		"prometheus", "portscout", "wordpress/", "internal dummy connection"}
	contactWords = []string{"http://", "https://", "www.", "@"}
	scriptWords  = []string{"curl/", "wget", "python", "powershell", "postman", "insomnia", "aria2", "httr", "matlab", "gdal", "pooch"}
	blankAgents  = []string{"", "-", "mozilla/4.0", "mozilla/4.0 (compatible;)"}
	libraryWords = []string{"java/", "java ", "ruby", "perl", "php", "guzzle", "node ", "undici", "deno/", "bun/", "dart/", "reqwest",
		"http client", "httpclient", "http-client", "http_request", "winhttp", "faraday", "restsharp", "libwww/", " lwp", " r (", " r/",
		"julia", "netcdf", " oc4.", "rclone", "axel", "lftp", "stata", " git/", "libfetch", "apt-http", "urlgrabber", "libdnf", "pip/", "chef", "puppet", "ansible"}
)

// A mark is a text in an agent that tells its family.
type mark struct{ text, family string }

// family gives the first that fits, since agents also name the browsers that they descend from.
func family(text string, marks []mark) string {
	for _, m := range marks {
		if strings.Contains(text, m.text) {
			return m.family
		}
	}
	return ""
}

var browsers = []mark{
	{"MicroMessenger", "WeChat"}, {"DingTalk", "DingTalk"}, {"QQBrowser", "QQ Browser"}, {"UCBrowser", "UC Browser"},
	{"UBrowser", "UC Browser"}, {"Quark", "Quark"}, {"baidubox", "Baidu"}, {"BIDUBrowser", "Baidu"}, {"Sogou", "Sogou"},
	{"MetaSr", "Sogou"}, {"360SE", "360"}, {"360EE", "360"}, {"Maxthon", "Maxthon"}, {"HuaweiBrowser", "Huawei Browser"},
	{"MiuiBrowser", "Mi Browser"}, {"VivoBrowser", "Vivo Browser"}, {"HeyTapBrowser", "Oppo Browser"},
	{"SamsungBrowser", "Samsung Internet"}, {"YaBrowser", "Yandex"}, {"Vivaldi", "Vivaldi"}, {"OPR/", "Opera"}, {"Opera", "Opera"},
	{"Edg/", "Edge"}, {"Edge/", "Edge"}, {"EdgA/", "Edge"}, {"EdgiOS/", "Edge"}, {"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"},
	{"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"MSIE ", "Internet Explorer"}, {"Trident/", "Internet Explorer"},
	{"Android", "Android Browser"}, {"Safari", "Safari"},
}

var systems = []mark{
	{"Windows Phone", "Windows Phone"}, {"Windows", "Windows"}, {"Harmony", "HarmonyOS"}, {"Android", "Android"},
	{"iPhone", "iOS"}, {"iPad", "iOS"}, {"iPod", "iOS"}, {"CrOS", "ChromeOS"}, {"Macintosh", "macOS"}, {"Mac OS X", "macOS"},
	{"Linux", "Linux"}, {"BSD", "BSD"},
}
