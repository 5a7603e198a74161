package people

import (
	"cmp"
	"slices"

	"rensa/logic/match"
)

// These say how many matches a person's records keep for each game.
const (
	RecentMatches = 30
	BestMatches   = 3 // those with the longest chains; the one with the best score is kept too
)

// Records is what a person has done in versus.
type Records struct {
	Against []Score `json:"against,omitempty"`
	Recent  []Feat  `json:"recent,omitempty"` // oldest first
	Best    []Feat  `json:"best,omitempty"`   // within a game, the longest chain first
}

// Score counts the wins and losses against one rival. All guests count as one rival, as do CPUs of the same level and
// style.
type Score struct {
	Rival  Player `json:"rival"`
	Wins   int32  `json:"wins"`
	Losses int32  `json:"losses"`
}

// Feat is a player's best chain and score in one match. In Records.Recent, it has only the game and the chain.
type Feat struct {
	Game   match.Game `json:"game"`
	Chain  int32      `json:"chain"`
	Points int64      `json:"points,omitempty"`
	Date   string     `json:"date,omitempty"`
	Replay string     `json:"replay,omitempty"` // a file in the folder of replays
}

// Records works out a person's records, from their earlier matches and the roster's list.
func (r *Roster) Records(id ID) Records {
	person := r.Person(id)
	if person == nil {
		return Records{}
	}
	records := Records{
		Against: slices.Clone(person.Earlier.Against),
		Recent:  slices.Clone(person.Earlier.Recent),
		Best:    slices.Clone(person.Earlier.Best),
	}
	for i := range r.Matches {
		r.countIfPlayed(&records, &r.Matches[i], person.ID)
	}
	return records
}

// countIfPlayed adds a match to a person's records, if they played in it.
func (r *Roster) countIfPlayed(records *Records, m *Match, id ID) {
	for side := range m.Sides {
		if m.Sides[side].Person == id {
			r.count(records, m, side)
		}
	}
}

// count adds one side of a match to that player's records.
func (r *Roster) count(records *Records, m *Match, side int) {
	own := &m.Sides[side]
	records.addRecent(Feat{Game: own.Game, Chain: own.Chain})
	records.addBest(Feat{Game: own.Game, Chain: own.Chain, Points: own.Points, Date: m.Date, Replay: own.Replay})

	rival := m.Sides[1-side].Player
	if r.isDeleted(rival.Person) {
		return
	}
	score := records.against(rival)
	if side == 0 {
		score.Wins++
	} else {
		score.Losses++
	}
}

// against returns the score against a rival, which it adds if there is none yet.
func (r *Records) against(rival Player) *Score {
	rival.Number = 0
	rival.Who = rival.Who.Whole()
	for i := range r.Against {
		if r.Against[i].Rival == rival {
			return &r.Against[i]
		}
	}
	r.Against = append(r.Against, Score{Rival: rival})
	return &r.Against[len(r.Against)-1]
}

// Totals counts all wins and losses.
func (r Records) Totals() (wins, losses int32) {
	for _, score := range r.Against {
		wins += score.Wins
		losses += score.Losses
	}
	return wins, losses
}

// Of returns those of the feats that were achieved in the given game.
func Of(game match.Game, feats []Feat) []Feat {
	return slices.DeleteFunc(slices.Clone(feats), func(f Feat) bool { return f.Game != game })
}

func (r *Records) addRecent(feat Feat) {
	if len(Of(feat.Game, r.Recent)) >= RecentMatches {
		oldest := slices.IndexFunc(r.Recent, func(f Feat) bool { return f.Game == feat.Game })
		r.Recent = slices.Delete(r.Recent, oldest, oldest+1)
	}
	r.Recent = append(r.Recent, feat)
}

func (r *Records) addBest(feat Feat) {
	candidates := append(Of(feat.Game, r.Best), feat)
	highest := slices.MaxFunc(candidates, func(a, b Feat) int { return cmp.Compare(a.Points, b.Points) })
	slices.SortStableFunc(candidates, longestChainFirst)
	best := candidates[:min(len(candidates), BestMatches)]
	if !slices.Contains(best, highest) {
		best = append(best, highest)
	}
	r.Best = slices.DeleteFunc(r.Best, func(f Feat) bool { return f.Game == feat.Game })
	r.Best = append(r.Best, best...)
}

func longestChainFirst(a, b Feat) int {
	return cmp.Or(cmp.Compare(b.Chain, a.Chain), cmp.Compare(b.Points, a.Points))
}
