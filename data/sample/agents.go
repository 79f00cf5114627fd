package sample

// browsers returns user agents, the commonest first.
func browsers() []string {
	const (
		windows = "Mozilla/5.0 (Windows NT 10.0; Win64; x64"
		mac     = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7"
		chrome  = ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 "
		safari  = ") AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 "
		firefox = "; rv:133.0) Gecko/20100101 Firefox/133.0"
	)
	return []string{
		windows + chrome + "Safari/537.36",
		windows + chrome + "Safari/537.36 Edg/131.0.0.0",
		mac + chrome + "Safari/537.36",
		windows + firefox,
		mac + safari + "Safari/605.1.15",
		"Mozilla/5.0 (Linux; Android 10; K" + chrome + "Mobile Safari/537.36",
		"Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X" + safari + "Mobile/15E148 Safari/604.1",
		"Mozilla/5.0 (X11; Linux x86_64" + firefox,
	}
}

func crawlers() []client {
	const baidu = "Mozilla/5.0 (compatible; Baiduspider/2.0; +http://www.baidu.com/search/spider.html)"
	return []client{
		{"220.181.108.91", "-", baidu},
		{"116.179.32.45", "-", baidu},
		{"66.249.66.12", "-", "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"},
		{"40.77.167.30", "-", "Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)"},
		{"123.125.109.43", "-", "Sogou web spider/4.0(+http://www.sogou.com/docs/help/webmasters.htm#07)"},
	}
}

// outside returns where a session may come from; "-" is a bookmark or a typed address.
func outside() []string {
	const baidu, bing = "https://www.baidu.com/", "https://cn.bing.com/"
	return []string{
		"-", "-", "-", "-", "-", "-", "-", baidu, baidu, baidu, baidu, baidu, bing, bing, bing,
		"https://www.google.com/", "https://www.sogou.com/", "https://www.zhihu.com/", "https://blog.csdn.net/", "https://doi.org/",
	}
}
