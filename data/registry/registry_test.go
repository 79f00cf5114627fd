package registry

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"logatlas/data/sample"
)

func read(t *testing.T, text, key string) (*Table, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "users.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path, "", key)
}

func mustRead(t *testing.T, text, key string) *Table {
	t.Helper()
	users, err := read(t, text, key)
	if err != nil {
		t.Fatal(err)
	}
	return users
}

func TestFind(t *testing.T) {
	users := mustRead(t, "Users\n\nID;User name;job\n1234.0;Ab;x\n2;ab;y\n3;Cd;\n3;Cd;z\n4;2;w\n5;;v\n;;u\n", "")
	for login, want := range map[string]int{"Ab": 0, "ab": 1, "AB": -1, "cd\u00a0": 2, "1234": 0, "3.0": 2, "2": 3, "5": 4, "": -1, "6": -1} {
		if got := users.Find(login); got != want {
			t.Errorf("%q is in row %d, not %d", login, got, want)
		}
	}
	if !slices.Equal(users.Columns, []string{"ID", "job"}) || users.Rows != 5 || users.Skipped != 1 || users.Value(2, 1) != "z" {
		t.Errorf("got %+v", users)
	}
}

func TestRefusals(t *testing.T) {
	_, err := read(t, "id,job\n1,x\n2,y\n1,z\n", "")
	if err == nil || !strings.Contains(err.Error(), `lines 2 and 4 are the same user but differ in column "job"`) {
		t.Errorf("got %v", err)
	}
	for _, key := range []string{"", "card"} {
		if _, err := read(t, "badge,job\n1,x\n", key); err == nil || !strings.Contains(err.Error(), `"badge", "job"`) {
			t.Errorf("got %v", err)
		}
	}
	if _, err := read(t, "id,job\n", ""); !errors.Is(err, ErrEmpty) {
		t.Errorf("got %v", err)
	}
}

func TestAChosenKeyBeatsTheUsualNames(t *testing.T) {
	if users := mustRead(t, "login,Badge\na,1\n", "badge"); users.Find("1") != 0 || users.Find("a") != -1 {
		t.Errorf("got %+v", users)
	}
}

func TestCategoriesIdentifyNobody(t *testing.T) {
	text := "账号,真实姓名,x,y,z,Institution name,所在省份\n"
	for _, r := range "abcdefghijkl" {
		text += strings.ReplaceAll("?,same,a@example.org,+86 10 0000 0000,?,school,湖北\n", "?", string(r))
	}
	if users := mustRead(t, text, ""); !slices.Equal(users.Categories(), []int{4, 5}) || users.Province() != 5 {
		t.Errorf("got %v and %d", users.Categories(), users.Province())
	}
}

func TestTheSample(t *testing.T) {
	var text strings.Builder
	if err := sample.WriteRegistry(&text); err != nil {
		t.Fatal(err)
	}
	users := mustRead(t, text.String(), "")
	if len(users.Categories()) != 3 || users.Value(users.Find("u10001"), users.Province()) != "CN-BJ" {
		t.Errorf("got %q, of which %v are categories", users.Columns, users.Categories())
	}
}

func TestACategoryHasOneSpelling(t *testing.T) {
	users := mustRead(t, "id,job\n1,STUDENT\n2,student\n3,ｓｔｕｄｅｎｔ\n4,student\n", "")
	for row := range users.Rows {
		if got := users.Value(row, 0); got != "student" {
			t.Errorf("row %d has %q", row, got)
		}
	}
}

func TestATitleIsNoHeaderAndNullNoCategory(t *testing.T) {
	const rows = "login,surname,job\nann,Li,NULL\nbo,Li,user\ncy,Li,user\n"
	for _, title := range []string{"", "Account,,\n", "User:,admin\nDate:,2026-03-01\n\n"} {
		users := mustRead(t, title+rows, "")
		if !slices.Equal(users.Columns, []string{"surname", "job"}) || !slices.Equal(users.Categories(), []int{1}) || users.Rows != 3 || users.Value(0, 1) != "" {
			t.Errorf("under %q: got %+v", title, users)
		}
	}
	if users := mustRead(t, "login,,job\nann,Li,user\nbo,Li,user\n", ""); !slices.Equal(users.Categories(), []int{1}) {
		t.Errorf("a column without a name is shown: %+v", users)
	}
}
