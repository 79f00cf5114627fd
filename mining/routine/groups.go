package routine

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"logatlas/mining/layout"
	"logatlas/parallel"
)

// sampleSize is the most users that are clustered and laid out. The rest join those whom they resemble.
const sampleSize = 1500

// Groups are users who spend the parts of the day alike.
type Groups struct {
	Of     []int32      // by user: from 0 by falling size, or -1 with under 3 visits to embedded places
	Count  int          // at most 12
	Sizes  []int        // by group
	Layout [][2]float64 // by user; NaN without a group

	profiles []vector           // by user
	shares   [][][parts]float64 // by group and area: the members' shares of their time, added up
}

// Groups clusters the users by their topics over the parts of the day.
func (m *Model) Groups(ctx context.Context, trajectories [][]Visit, zone *time.Location, seed uint64) (*Groups, error) {
	n, places := len(trajectories), m.compactPlaces()
	g := &Groups{
		Of:       slices.Repeat([]int32{-1}, n),
		Layout:   slices.Repeat([][2]float64{{math.NaN(), math.NaN()}}, n),
		profiles: make([]vector, n),
	}
	habitats := make([]habitat, n)
	err := parallel.EachUntil(ctx, n, func(user int) {
		habitats[user] = m.habitatOf(trajectories[user], zone, places)
		g.profiles[user] = habitats[user].profile
	})
	if err != nil {
		return nil, err
	}
	if err := g.arrange(ctx, seed); err != nil {
		return nil, err
	}
	g.addShares(habitats, m.AreaCount)
	return g, nil
}

// arrange gives every user with a profile a group and a position.
func (g *Groups) arrange(ctx context.Context, seed uint64) error {
	var users []int
	for user, profile := range g.profiles {
		if profile != nil {
			users = append(users, user)
		}
	}
	if len(users) == 0 {
		return ctx.Err()
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(users), func(i, j int) { users[i], users[j] = users[j], users[i] })
	sample := make([]vector, min(len(users), sampleSize))
	for i := range sample {
		sample[i] = g.profiles[users[i]]
	}
	labels, err := partition(ctx, sample, seed)
	if err != nil {
		return err
	}
	flat := layout.DefaultOptions()
	flat.Seed = seed
	positions, err := layout.UMAP(ctx, sample, flat)
	if err != nil {
		return err
	}
	clusters := make([]landmarks, rank(labels, func(int) int { return 1 }))
	for i, label := range labels {
		g.Of[users[i]], g.Layout[users[i]] = label, positions[i]
		clusters[label] = append(clusters[label], landmark{sample[i], positions[i]})
	}
	means, rest := centres(sample, labels, len(clusters)), users[len(sample):]
	err = parallel.EachUntil(ctx, len(rest), func(i int) {
		user := rest[i]
		g.Of[user] = int32(nearest(means, g.profiles[user]))
		g.Layout[user] = clusters[g.Of[user]].locate(g.profiles[user])
	})
	g.Count = rank(g.Of, func(int) int { return 1 })
	return err
}

// A landmark is a user of the sample.
type landmark struct {
	profile  vector
	position [2]float64
}

type landmarks []landmark

// locate puts a profile between the two landmarks that it resembles most, and nearer the first.
func (l landmarks) locate(profile vector) [2]float64 {
	first, second := l[0].position, l[0].position
	near, far := math.Inf(1), math.Inf(1)
	for _, other := range l {
		switch d := max(1e-9, 1-cosine(profile, other.profile)); {
		case d < near:
			first, second, near, far = other.position, first, d, near
		case d < far:
			second, far = other.position, d
		}
	}
	t := near / (near + far)
	return [2]float64{first[0] + t*(second[0]-first[0]), first[1] + t*(second[1]-first[1])}
}

// A Match is a user who resembles another.
type Match struct {
	User       int
	Similarity float64 // a cosine, up to 1
}

// Similar lists the n users most like one, from any group. It is empty for a user without a group.
func (g *Groups) Similar(user, n int) []Match {
	if g.profiles[user] == nil {
		return nil
	}
	var matches []Match
	for other, profile := range g.profiles {
		if other != user && profile != nil {
			matches = append(matches, Match{other, min(1, cosine(g.profiles[user], profile))})
		}
	}
	slices.SortFunc(matches, func(a, b Match) int {
		return cmp.Or(cmp.Compare(b.Similarity, a.Similarity), a.User-b.User)
	})
	return slices.Clone(matches[:min(n, len(matches))])
}
