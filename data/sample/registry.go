package sample

import (
	"encoding/csv"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
)

// WriteRegistry writes a CSV of registered users: id, occupation, institution type and, in mainland China, province.
// It has every login of the sample at its default size, and some people who never came.
func WriteRegistry(w io.Writer) error {
	posts := [][2]string{
		{"Graduate student", "University"}, {"Graduate student", "Research institute"}, {"Undergraduate", "University"},
		{"Lecturer", "University"}, {"Researcher", "Research institute"}, {"Researcher", "University"},
		{"Engineer", "Company"}, {"Engineer", "Government"}, {"Official", "Government"},
	}
	shares, r := newLottery(30, 12, 14, 11, 13, 6, 7, 3, 4), rand.New(rand.NewPCG(3, 1))
	rows := [][]string{{"id", "occupation", "institution type", "province"}}
	for land, h := range homelands() {
		province := ""
		if strings.HasPrefix(h.code, "CN-") {
			province = h.code
		}
		for number := range 8 + int(8*h.share) {
			post := posts[shares.draw(r)]
			rows = append(rows, []string{login(land, number), post[0], post[1], province})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// login numbers users within their homeland, so that the registry knows where they live whatever the towns and the seed.
func login(land, number int) string { return fmt.Sprintf("u%d%03d", 10+land, number+1) }

// registrar counts the logins given out in each homeland.
type registrar map[int]int

func (r registrar) next(home *Town) string {
	land := slices.IndexFunc(homelands(), func(h homeland) bool { return h.code == home.homeland() })
	r[land]++
	return login(land, r[land]-1)
}
