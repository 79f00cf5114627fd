package clean

import (
	"net/netip"
	"regexp"
	"testing"

	"logatlas/assets/crawlers"
)

func TestURLs(t *testing.T) {
	s := DefaultSettings()
	rules := newURLRules(&s)
	for _, c := range []struct {
		target, page string
		kind         urlKind
	}{
		{"/view.jsp;jsessionid=9F3A?token=x&p=2&ID=7#top", "/view.jsp?id=7&p=2", urlPage},
		{"/(S(abc123))/a;v=1", "/a;v=1", urlPage},
		{"/%E5%9C%B0?doi=10.1%2Fx", "/地?doi=10.1/x", urlPage},
		{"/%B5%D8/\xb5/100%", "/%B5%D8/%B5/100%", urlPage},
		{"http://example.org?id=1", "/?id=1", urlPage},
		{"/maps.css/guide?q=a.png", "/maps.css/guide", urlPage},
		{"/topics/health", "/topics/health", urlPage},
		{"/birdfeed", "/birdfeed", urlPage},
		{"/LOGO.PNG?v=3", "/LOGO.PNG", urlAsset},
		{"/dem.TIF", "/dem.TIF", urlDownload},
		{"/health", "/health", urlEndpoint},
		{"/blog/feed/", "/blog/feed/", urlEndpoint},
		{"/?feed=rss2", "/", urlEndpoint},
		{"/post-sitemap2.xml.gz", "/post-sitemap2.xml.gz", urlEndpoint},
		{"/robots.txt?x", "/robots.txt", urlRobots},
		{"*", "", urlNoPath},
	} {
		if page, kind := rules.judge(c.target); page != c.page || kind != c.kind {
			t.Errorf("%s: got %s, %d; want %s, %d", c.target, page, kind, c.page, c.kind)
		}
	}
	s.Download, s.Item = regexp.MustCompile(`^/files/`), regexp.MustCompile(`id=(\d+)|/files/(\w+)`)
	if _, kind := rules.judge("/files/scan.png"); kind != urlDownload {
		t.Error("a download was taken for an asset")
	}
	for page, want := range map[string]string{"/view?id=7": "7", "/files/scan.png": "scan", "/": ""} {
		if got := rules.item("", page); got != want {
			t.Errorf("the item of %s is %q, want %q", page, got, want)
		}
	}
}

func TestAgents(t *testing.T) {
	const webKit = " AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36"
	for want, agents := range map[crawlers.Kind][]string{
		crawlers.Unlisted: {
			"Mozilla/5.0 (Linux; Android 10; CUBOT X30)" + webKit, "Mozilla/5.0 (Linux; Android 6.0; Fever)" + webKit,
			"Mozilla/5.0 (Linux; Android 11)" + webKit + " SogouMobileBrowser/5.30.8", "Mozilla/5.0 (Linux; Android 14)" + webKit + " MetaIAB Facebook",
			"Lynx/2.8.7rel.2 libwww-FM/2.14", "QihooBrowser/3.0 CFNetwork/609.1.4",
		},
		crawlers.Script: {"", "curl/8.5.0", "Java/17.0.2", "R (4.3.1 x86_64-pc-linux-gnu)", "Mozilla/5.0 (Windows NT) WindowsPowerShell/5.1"},
		crawlers.Robot: {
			"Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X)" + webKit + " (compatible; Googlebot/2.1)", "Sogou web spider/4.0",
			"DNSPod-Monitor/1.0", "Tiny Tiny RSS/1.11", "Mozilla/5.0 (compatible; UnheardOfBot/0.1)", "thing/1 (me@example.org)",
		},
	} {
		for _, agent := range agents {
			if got := agentKind(agent); got != want {
				t.Errorf("%q is %d, want %d", agent, got, want)
			}
		}
	}
	if a := judgeAgent("Mozilla/5.0 (Windows NT 10.0)" + webKit + " Edg/120.0"); a.Browser != "Edge" || a.System != "Windows" {
		t.Errorf("got %+v", a)
	}
}

func TestClientAddress(t *testing.T) {
	s := DefaultSettings()
	for _, c := range [][3]string{
		{"::ffff:192.0.2.1", "", "192.0.2.1"},
		{"192.0.2.1:50412", "198.51.100.1", "192.0.2.1"},
		{"[2001:db8::1]:443", "", "2001:db8::1"},
		{"172.68.10.5", "198.51.100.1, 192.0.2.1:80, 10.0.0.1", "192.0.2.1"},
		{"198.51.100.1, 192.0.2.1, 10.0.0.1", "", "192.0.2.1"},
		{"10.0.0.1", "192.0.2.1, unknown, 10.0.0.2", "10.0.0.2"},
		{"unix:", "192.0.2.1", "192.0.2.1"},
		{"PC12.Example.edu", "192.0.2.1", "pc12.example.edu"},
	} {
		address, host := s.clientAddress(c[0], c[1])
		if got := (Client{Address: address, Host: host}).Shown(true); got != c[2] {
			t.Errorf("peer %s, forwarded %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestShown(t *testing.T) {
	for want, c := range map[string]Client{
		"192.0.2.0/24":      {Address: netip.MustParseAddr("192.0.2.77")},
		"2001:db8::/48":     {Address: netip.MustParseAddr("2001:db8:0:103::1")},
		"*.lib.example.edu": {Host: "pc12.lib.example.edu"},
		"*.dsl.example.net": {Host: "192.0.2.77.dsl.example.net"},
		"*.example.net":     {Host: "192.0.2.77.example.net"},
	} {
		if got := c.Shown(false); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
