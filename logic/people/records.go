package people

import (
	"cmp"
	"errors"
	"slices"

	"rensa/logic/match"
)

// What is kept for each person and game.
const (
	RecentMatches = 30
	BestMatches   = 3 // by chain, and one more by score
)

// maxTallies are kept, the last that were played.
const maxTallies = 200

// Records is what a person has done in versus.
type Records struct {
	Against []Score `json:"against,omitempty"`
	Recent  []Feat  `json:"recent,omitempty"` // oldest first
	Best    []Feat  `json:"best,omitempty"`   // the longest chain first
}

// Score is the matches against one rival. All guests count as one, as do CPUs of a level and a style.
type Score struct {
	Rival  Player `json:"rival"`
	Wins   int32  `json:"wins"`
	Losses int32  `json:"losses"`
}

// Feat is one side's best of a match. A recent one has only the chain.
type Feat struct {
	Match  int32      `json:"match"`
	Game   match.Game `json:"game"`
	Chain  int32      `json:"chain"`
	Points int64      `json:"points,omitempty"`
	Date   string     `json:"date,omitempty"`
	Replay string     `json:"replay,omitempty"` // a file in the folder of replays
}

// Tally is the evening's matches between two.
type Tally struct {
	Players [2]Player `json:"players"`
	Wins    [2]int32  `json:"wins"`
}

// Result is a match that has ended, the winner first.
type Result struct {
	Players [2]Player
	Feats   [2]Feat
}

// Record enters a result.
func (r *Roster) Record(result Result) {
	r.Matches, r.Day = max(r.Matches, result.Feats[0].Match), result.Feats[0].Date
	r.count(result.Players, 1)
	for side, player := range result.Players {
		if person := r.Find(player.Name); person != nil {
			person.add(result.Feats[side])
		}
	}
}

// strike takes a result back, the winner first.
func (r *Roster) strike(players [2]Player, number int32) {
	r.count(players, -1)
	for _, player := range players {
		if person := r.Find(player.Name); person != nil {
			struck := func(f Feat) bool { return f.Match == number }
			person.Recent, person.Best = slices.DeleteFunc(person.Recent, struck), slices.DeleteFunc(person.Best, struck)
		}
	}
}

func (r *Roster) count(players [2]Player, by int32) {
	wins := r.Tally(players)
	r.ResetTally(players)
	r.Tallies = append(r.Tallies[max(len(r.Tallies)-maxTallies+1, 0):], Tally{players, [2]int32{max(wins[0]+by, 0), wins[1]}})
	for side, player := range players {
		if person := r.Find(player.Name); person != nil {
			score := person.against(players[1-side])
			count := [...]*int32{&score.Wins, &score.Losses}[side]
			*count = max(*count+by, 0)
			person.Against = slices.DeleteFunc(person.Against, func(s Score) bool { return s.Wins+s.Losses == 0 })
		}
	}
}

// Tally is the matches that each of two has won against the other this evening.
func (r *Roster) Tally(players [2]Player) [2]int32 {
	for _, t := range r.Tallies {
		switch t.Players {
		case players:
			return t.Wins
		case [2]Player{players[1], players[0]}:
			return [2]int32{t.Wins[1], t.Wins[0]}
		}
	}
	return [2]int32{}
}

// ResetTally sets that of two back to nothing. Their records stay.
func (r *Roster) ResetTally(players [2]Player) {
	r.Tallies = slices.DeleteFunc(r.Tallies, func(t Tally) bool {
		return t.Players == players || t.Players == [2]Player{players[1], players[0]}
	})
}

func (r *Records) against(rival Player) *Score {
	rival.Number, rival.Who = 0, rival.Who.Whole()
	i := slices.IndexFunc(r.Against, func(s Score) bool { return s.Rival == rival })
	if i < 0 {
		i, r.Against = len(r.Against), append(r.Against, Score{Rival: rival})
	}
	return &r.Against[i]
}

// Totals counts all wins and losses.
func (r *Records) Totals() (wins, losses int32) {
	for _, s := range r.Against {
		wins, losses = wins+s.Wins, losses+s.Losses
	}
	return wins, losses
}

// Of returns the feats in one game.
func Of(game match.Game, feats []Feat) []Feat {
	return slices.DeleteFunc(slices.Clone(feats), func(f Feat) bool { return f.Game != game })
}

func (r *Records) add(feat Feat) {
	ofGame := func(f Feat) bool { return f.Game == feat.Game }
	if len(Of(feat.Game, r.Recent)) >= RecentMatches {
		oldest := slices.IndexFunc(r.Recent, ofGame)
		r.Recent = slices.Delete(r.Recent, oldest, oldest+1)
	}
	r.Recent = append(r.Recent, Feat{Match: feat.Match, Game: feat.Game, Chain: feat.Chain})

	best := append(Of(feat.Game, r.Best), feat)
	richest := slices.MaxFunc(best, func(a, b Feat) int { return cmp.Compare(a.Points, b.Points) })
	slices.SortStableFunc(best, func(a, b Feat) int { return cmp.Or(cmp.Compare(b.Chain, a.Chain), cmp.Compare(b.Points, a.Points)) })
	if best = best[:min(len(best), BestMatches)]; !slices.Contains(best, richest) {
		best = append(best, richest)
	}
	r.Best = append(slices.DeleteFunc(r.Best, ofGame), best...)
}

var errNegative = errors.New("a count is below zero")

func (r *Records) check() error {
	if slices.ContainsFunc(r.Against, func(s Score) bool { return min(s.Wins, s.Losses) < 0 }) ||
		slices.ContainsFunc(slices.Concat(r.Recent, r.Best), func(f Feat) bool { return f.Chain < 0 || f.Points < 0 }) {
		return errNegative
	}
	return nil
}
