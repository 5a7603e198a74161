package people

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// These say how many matches a person's records keep for each discipline.
const (
	RecentMatches = 30
	BestMatches   = 3 // those with the longest chains; the one with the best score is kept too
)

// Records is what a person has done in versus.
type Records struct {
	Against Scores `json:"against,omitempty"` // in duels
	// Among is for matches of three and four. To finish ahead of a rival is a win against them, and to finish behind
	// is a loss. A mate is no rival.
	Among  Scores       `json:"among,omitempty"`
	Groups GroupResults `json:"groups,omitzero"`
	Recent []Feat       `json:"recent,omitempty"` // oldest first
	Best   []Feat       `json:"best,omitempty"`   // within a discipline, the longest chain first
}

// GroupResults counts somebody's matches of three and four.
type GroupResults struct {
	// Places counts how often they came first, second, third and fourth with all against all.
	Places     [logic.MaxSeats]int32 `json:"places,omitzero"`
	TeamWins   int32                 `json:"team_wins,omitempty"`
	TeamLosses int32                 `json:"team_losses,omitempty"`
}

// Scores has a Score for each rival, in the order in which they were first met.
type Scores []Score

// Score counts the wins and losses against one rival. Player.AsRival says who counts as one.
type Score struct {
	Rival  Player `json:"rival"`
	Wins   int32  `json:"wins"`
	Losses int32  `json:"losses"`
}

// Feat is a player's best chain and score in one match. In Records.Recent, it has only the discipline and the chain.
type Feat struct {
	Game   match.Game `json:"game"`
	Fever  bool       `json:"fever,omitempty"`
	Chain  int32      `json:"chain"`
	Points int64      `json:"points,omitempty"`
	Date   string     `json:"date,omitempty"`
	Replay string     `json:"replay,omitempty"` // a file in the folder of replays
}

// Discipline is a way to play whose chains and scores can be compared. Rensa with fever is apart from Rensa without,
// because its long chains come ready-made.
type Discipline struct {
	Game  match.Game
	Fever bool
}

// Disciplines lists the disciplines of versus.
func Disciplines() (all []Discipline) {
	for _, game := range match.Games(match.Versus) {
		all = append(all, Discipline{Game: game})
		if game == match.Puyo {
			all = append(all, Discipline{Game: game, Fever: true})
		}
	}
	return all
}

// Discipline is the discipline in which the feat was achieved.
func (f Feat) Discipline() Discipline { return Discipline{Game: f.Game, Fever: f.Fever} }

// Records works out a person's records, from their earlier matches and the roster's list.
func (r *Roster) Records(id ID) Records {
	person := r.Person(id)
	if person == nil {
		return Records{}
	}
	records := Records{
		Against: slices.Clone(person.Earlier.Against),
		Among:   slices.Clone(person.Earlier.Among),
		Groups:  person.Earlier.Groups,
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
	records.addRecent(Feat{Game: own.Game, Fever: own.Fever, Chain: own.Chain})
	records.addBest(Feat{Game: own.Game, Fever: own.Fever, Chain: own.Chain, Points: own.Points, Date: m.Date, Replay: own.Replay})

	scores := &records.Against
	if !m.IsDuel() {
		scores = &records.Among
		records.Groups.add(m, side)
	}
	for other, rival := range m.Sides {
		switch {
		case m.areMates(side, other), r.isDeleted(rival.Person):
		case m.place(side) < m.place(other):
			scores.with(rival.Player).Wins++
		case m.place(side) > m.place(other):
			scores.with(rival.Player).Losses++
		}
	}
}

// add counts one side of a match of three or four.
func (g *GroupResults) add(m *Match, side int) {
	switch place := m.place(side); {
	case !m.hasTeams():
		g.Places[place-1]++
	case place == 1:
		g.TeamWins++
	default:
		g.TeamLosses++
	}
}

// with returns the score against a rival, which it adds if there is none yet.
func (s *Scores) with(rival Player) *Score {
	rival = rival.AsRival()
	index := slices.IndexFunc(*s, func(score Score) bool { return score.Rival == rival })
	if index < 0 {
		index = len(*s)
		*s = append(*s, Score{Rival: rival})
	}
	return &(*s)[index]
}

// HeadToHead returns the score against each rival, over duels and larger matches together.
func (r Records) HeadToHead() Scores {
	scores := slices.Clone(r.Against)
	for _, among := range r.Among {
		score := scores.with(among.Rival)
		score.Wins += among.Wins
		score.Losses += among.Losses
	}
	return scores
}

// Totals counts all wins and losses. A match of three or four is one win for first place, and otherwise one loss.
func (r Records) Totals() (wins, losses int32) {
	wins = r.Groups.TeamWins + r.Groups.Places[0]
	losses = r.Groups.TeamLosses
	for _, count := range r.Groups.Places[1:] {
		losses += count
	}
	for _, score := range r.Against {
		wins += score.Wins
		losses += score.Losses
	}
	return wins, losses
}

// Of returns those of the feats that were achieved in a discipline.
func Of(discipline Discipline, feats []Feat) []Feat {
	return slices.DeleteFunc(slices.Clone(feats), func(f Feat) bool { return f.Discipline() != discipline })
}

func (r *Records) addRecent(feat Feat) {
	if len(Of(feat.Discipline(), r.Recent)) >= RecentMatches {
		oldest := slices.IndexFunc(r.Recent, func(f Feat) bool { return f.Discipline() == feat.Discipline() })
		r.Recent = slices.Delete(r.Recent, oldest, oldest+1)
	}
	r.Recent = append(r.Recent, feat)
}

func (r *Records) addBest(feat Feat) {
	candidates := append(Of(feat.Discipline(), r.Best), feat)
	highest := slices.MaxFunc(candidates, func(a, b Feat) int { return cmp.Compare(a.Points, b.Points) })
	slices.SortStableFunc(candidates, longestChainFirst)
	best := candidates[:min(len(candidates), BestMatches)]
	if !slices.Contains(best, highest) {
		best = append(best, highest)
	}
	r.Best = slices.DeleteFunc(r.Best, func(f Feat) bool { return f.Discipline() == feat.Discipline() })
	r.Best = append(r.Best, best...)
}

func longestChainFirst(a, b Feat) int {
	return cmp.Or(cmp.Compare(b.Chain, a.Chain), cmp.Compare(b.Points, a.Points))
}
