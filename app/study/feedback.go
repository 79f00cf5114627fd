package study

import (
	"math"
	"strconv"

	"logatlas/app/text"
	"logatlas/data/table"
)

// joinFeedback reads the tables of events and of ratings. Ratings are scaled from their least, 0, to their greatest, 1.
func (s *Study) joinFeedback() error {
	if path := s.Settings.Events; path != "" {
		s.events = map[int][]int32{}
		if err := s.joinUses(path, false, func(user int, item int32, _ float64) { s.events[user] = append(s.events[user], item) }); err != nil {
			return err
		}
	}
	if s.Settings.Ratings == "" {
		return nil
	}
	s.ratings = map[int]map[int32]float64{}
	least, most := math.Inf(1), math.Inf(-1)
	err := s.joinUses(s.Settings.Ratings, true, func(user int, item int32, rating float64) {
		if s.ratings[user] == nil {
			s.ratings[user] = map[int32]float64{}
		}
		s.ratings[user][item], least, most = rating, min(least, rating), max(most, rating)
	})
	for _, ratings := range s.ratings {
		for item := range ratings {
			ratings[item] = (ratings[item] - least) / max(most-least, math.SmallestNonzeroFloat64)
		}
	}
	return err
}

// joinUses passes on the rows of a table that name both a user and an item of the logs.
func (s *Study) joinUses(path string, rated bool, use func(user int, item int32, rating float64)) error {
	sheet, err := table.Read(path, s.Settings.Cleaning.Encoding,
		table.Want{Name: "user", Synonyms: []string{"login", "user_id", "username", "用户", "用户名"}},
		table.Want{Name: "item", Synonyms: []string{"page", "dataset", "item_id", "url", "数据集", "页面"}},
		table.Want{Name: "rating", Synonyms: []string{"score", "stars", "评分"}, Optional: !rated})
	if err != nil {
		return err
	}
	ratings := make([]float64, sheet.Rows())
	if rated {
		if ratings, err = sheet.Numbers("rating"); err != nil {
			return err
		}
	}
	userOf, itemOf, items, matched := s.usersByName(), map[string]int32{}, sheet.Names("item"), 0
	for _, page := range s.Log.Pages {
		if page.Item >= 0 {
			itemOf[page.Path] = page.Item
		}
	}
	for i, item := range s.Log.Items {
		itemOf[item] = int32(i)
	}
	for row, name := range sheet.Names("user") {
		user, isUser := userOf[name]
		if item, isItem := itemOf[items[row]]; isUser && isItem && !math.IsNaN(ratings[row]) {
			use(user, item, ratings[row])
			matched++
		}
	}
	if note := text.T("join.uses", path, matched, sheet.Rows()); matched == 0 {
		s.Warnings = append(s.Warnings, note)
	} else {
		s.Joins = append(s.Joins, note)
	}
	return nil
}

// usersByName knows users by login or, in logs with no login, by number.
func (s *Study) usersByName() map[string]int {
	users := s.usersByLogin()
	if len(users) == 0 {
		for u, user := range s.users {
			users[strconv.Itoa(user.Number)] = u
		}
	}
	return users
}

func (s *Study) usersByLogin() map[string]int {
	users := map[string]int{}
	for u, user := range s.users {
		if login := user.Client.Login; login != "" {
			users[login] = u
		}
	}
	return users
}
