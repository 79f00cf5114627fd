//go:build clickhouse

package cli

import (
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"logatlas/data/accesslog"
)

const secret = "pa55:w/ord"

// A cluster is two real servers on loopback, each a shard. The first takes the queries.
type cluster struct {
	folder string
	shards [2]shard
}

type shard struct {
	http, https, tcp int
	process          *exec.Cmd
}

const serverConfig = `<yandex>
<logger><level>error</level><console>1</console></logger>
<listen_host>127.0.0.1</listen_host><http_port>%d</http_port><https_port>%d</https_port><tcp_port>%d</tcp_port>
<path>%s/</path><users_config>users.xml</users_config><mark_cache_size>100000000</mark_cache_size><timezone>UTC</timezone>
<openSSL><server><certificateFile>%[5]s/cert.pem</certificateFile><privateKeyFile>%[5]s/key.pem</privateKeyFile><verificationMode>none</verificationMode></server></openSSL>
<remote_servers><pair>
<shard><replica><host>127.0.0.1</host><port>%[6]d</port></replica></shard>
<shard><replica><host>127.0.0.1</host><port>%[7]d</port></replica></shard>
</pair></remote_servers></yandex>`

// usersConfig has a user for each profile. All but the default one need the password.
func usersConfig() string {
	var profiles, users string
	for name, settings := range map[string]string{
		"default":  "<allow_experimental_low_cardinality_type>1</allow_experimental_low_cardinality_type>",
		"reader":   "<readonly>1</readonly>",
		"careless": "<skip_unavailable_shards>1</skip_unavailable_shards>",
		"locked":   "<skip_unavailable_shards>1</skip_unavailable_shards><readonly>1</readonly>",
		"limited":  "<max_block_size>500</max_block_size><max_result_rows>9000</max_result_rows><result_overflow_mode>break</result_overflow_mode>",
	} {
		password := secret
		if name == "default" {
			password = ""
		}
		profiles += fmt.Sprintf("<%s>%s</%[1]s>", name, settings)
		users += fmt.Sprintf("<%s><password>%s</password><networks><ip>127.0.0.1</ip></networks><profile>%[1]s</profile><quota>default</quota></%[1]s>", name, password)
	}
	return "<yandex><profiles>" + profiles + "</profiles><users>" + users + "</users><quotas><default/></quotas></yandex>"
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startCluster(t *testing.T) *cluster {
	c := &cluster{folder: t.TempDir()}
	c.writeCertificate(t)
	ports := freePorts(t, 6)
	program, _ := exec.LookPath("clickhouse-server")
	for i := range c.shards {
		s, folder := &c.shards[i], t.TempDir()
		s.http, s.https, s.tcp = ports[i], ports[2+i], ports[4+i]
		config := filepath.Join(folder, "config.xml")
		must(t, os.WriteFile(config, fmt.Appendf(nil, serverConfig, s.http, s.https, s.tcp, folder, c.folder, ports[4], ports[5]), 0o600))
		must(t, os.WriteFile(filepath.Join(folder, "users.xml"), []byte(usersConfig()), 0o600))
		s.process = exec.Command(cmp.Or(program, "/usr/sbin/clickhouse-server"), "--config-file="+config)
		s.process.Dir = folder
		must(t, s.process.Start())
		t.Cleanup(s.stop)
	}
	for _, s := range c.shards {
		for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
			if _, err := s.send("CREATE DATABASE IF NOT EXISTS web"); err == nil {
				break
			} else if time.Since(start) > time.Minute {
				t.Fatal(err)
			}
		}
	}
	return c
}

func freePorts(t *testing.T, n int) (ports []int) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close()
		ports = append(ports, listener.Addr().(*net.TCPAddr).Port)
	}
	return ports
}

// writeCertificate borrows that of httptest, which is for 127.0.0.1.
func (c *cluster) writeCertificate(t *testing.T) {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(c.folder, "key.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	must(t, os.WriteFile(filepath.Join(c.folder, "cert.pem"), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}), 0o600))
}

func (s *shard) stop() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

func (s *shard) send(sql string) (string, error) {
	response, err := http.Post(fmt.Sprintf("http://127.0.0.1:%d/", s.http), "text/plain", strings.NewReader(sql))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	said, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%.200s: %s", sql, said)
	}
	return string(said), err
}

func (c *cluster) run(t *testing.T, sql string) string {
	t.Helper()
	said, err := c.shards[0].send(sql)
	must(t, err)
	return said
}

func (c *cluster) address(user, table string) string {
	return fmt.Sprintf("clickhouse://%s@127.0.0.1:%d/web.%s", user, c.shards[0].http, table)
}

// load deals the requests of a log out to the shards of a Distributed table, and writes the same lines to a file.
func (c *cluster) load(t *testing.T, table, logs string) (file string) {
	var lines []accesslog.Line
	var rows []string
	escape := strings.NewReplacer(`\`, `\\`, "\t", `\t`).Replace
	read := 0
	index, err := accesslog.Scan(t.Context(), []string{logs}, accesslog.Options{}, []accesslog.Worker{func(s *accesslog.Scanner) {
		for r := new(accesslog.Request); s.Next(r); read++ {
			if method, target := r.Target(); s.Reason == accesslog.Accepted && !s.Comment {
				row := fmt.Sprintf("%d\t%d\t%d\t%d", read, r.Time, r.Status, r.Size)
				for _, cell := range [][]byte{r.Site(), r.Peer(), r.Forwarded(), r.Login(), method, target, r.Referrer(), r.Agent()} {
					row += "\t" + escape(string(cell))
				}
				lines, rows = append(lines, accesslog.Line(read)), append(rows, row+"\n")
			}
		}
	}})
	must(t, err)
	for i, s := range c.shards {
		insert := []string{"INSERT INTO web." + table + "_part FORMAT TabSeparated\n"}
		for j := i; j < len(rows); j += len(c.shards) {
			insert = append(insert, rows[j])
		}
		_, err := s.send("CREATE TABLE web." + table + `_part (seq UInt32, ts DateTime('Asia/Shanghai'), status UInt16, bytes UInt64, host String,
			remote_addr String, xff String, remote_user String, method String, url String, referer String, user_agent String) ENGINE = MergeTree ORDER BY ts`)
		must(t, err)
		_, err = s.send(strings.Join(insert, ""))
		must(t, err)
	}
	c.run(t, fmt.Sprintf("CREATE TABLE web.%s AS web.%[1]s_part ENGINE = Distributed(pair, web, %[1]s_part)", table))
	fetched, err := index.Fetch(t.Context(), lines)
	must(t, err)
	var texts []string
	for _, line := range fetched {
		texts = append(texts, line.Text)
	}
	file = filepath.Join(c.folder, table+".log")
	must(t, os.WriteFile(file, []byte(strings.Join(texts, "\n")+"\n"), 0o600))
	return file
}
