package settings

import (
	"slices"

	"rensa/logic/people"
)

// ScoresPerTable is how many results a table of best scores keeps.
const ScoresPerTable = 10

// Score is one result of a solo game.
type Score struct {
	// Person is who played, if they are saved. The score is then shown under their present name.
	Person people.ID `json:"person,omitempty"`
	Name   string    `json:"name"`
	Date   string    `json:"date"`
	Points int64     `json:"points"`
	Ticks  int32     `json:"ticks"`
	Feat   int32     `json:"feat"` // the best chain, the lines or the depth, by game
}

// ScoreTable is the best results of one game under one rule set, best first.
type ScoreTable struct {
	Game   string  `json:"game"`
	Rules  string  `json:"rules"`
	Scores []Score `json:"scores"`
}

// Scores is every table of best scores.
type Scores struct {
	Tables []ScoreTable `json:"tables"`
}

func (s *Scores) find(game, rules string) int {
	return slices.IndexFunc(s.Tables, func(t ScoreTable) bool { return t.Game == game && t.Rules == rules })
}

// Best returns a table's results, best first.
func (s *Scores) Best(game, rules string) []Score {
	if i := s.find(game, rules); i >= 0 {
		return s.Tables[i].Scores
	}
	return nil
}

// ScoreChange is one thing that was done to the scores. Exactly one of its fields is set.
// Like a people.Change, it can be applied to scores that another running copy has altered.
type ScoreChange struct {
	Add    *AddScore     `json:"add,omitempty"`
	Sign   *SignScore    `json:"sign,omitempty"`
	Rename *RenameScorer `json:"rename,omitempty"`
}

// Apply makes a change.
func (s *Scores) Apply(c ScoreChange) {
	switch {
	case c.Add != nil:
		s.add(*c.Add)
	case c.Sign != nil:
		s.sign(*c.Sign)
	case c.Rename != nil:
		s.rename(*c.Rename)
	}
}

// AddScore enters a solo result into its table, if it is among the best.
type AddScore struct {
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Race  bool   `json:"race,omitempty"` // the shorter time wins, and not the higher score
	Score Score  `json:"score"`
}

// Place returns where a result would stand in its table, from 0, or -1 if it is not among the best. A new result goes
// behind equal ones.
func (s *Scores) Place(c AddScore) int {
	best := s.Best(c.Game, c.Rules)
	place := slices.IndexFunc(best, func(other Score) bool {
		if c.Race {
			return c.Score.Ticks < other.Ticks
		}
		return c.Score.Points > other.Points
	})
	if place < 0 {
		place = len(best)
	}
	if place >= ScoresPerTable {
		return -1
	}
	return place
}

func (s *Scores) add(c AddScore) {
	place := s.Place(c)
	if place < 0 {
		return
	}
	if s.find(c.Game, c.Rules) < 0 {
		s.Tables = append(s.Tables, ScoreTable{Game: c.Game, Rules: c.Rules})
	}
	table := &s.Tables[s.find(c.Game, c.Rules)]
	table.Scores = slices.Insert(table.Scores, place, c.Score)
	table.Scores = table.Scores[:min(len(table.Scores), ScoresPerTable)]
}

// SignScore changes the name under which one of the best scores stands.
type SignScore struct {
	Game   string    `json:"game"`
	Rules  string    `json:"rules"`
	Score  Score     `json:"score"`
	Person people.ID `json:"person,omitempty"`
	Name   string    `json:"name"`
}

func (s *Scores) sign(c SignScore) {
	best := s.Best(c.Game, c.Rules)
	for i := range slices.Backward(best) {
		stored := best[i]
		if stored.Person != people.Guest {
			// Another running copy of the game may have renamed the person.
			stored.Name = c.Score.Name
		}
		if stored == c.Score {
			best[i].Person = c.Person
			best[i].Name = c.Name
			return
		}
	}
}

// RenameScorer has a person's results follow them to a new name. A result that belongs to nobody
// and stands under their old name is theirs too.
type RenameScorer struct {
	Person people.ID `json:"person"`
	From   string    `json:"from"`
	To     string    `json:"to"`
}

func (s *Scores) rename(c RenameScorer) {
	for _, table := range s.Tables {
		for i := range table.Scores {
			score := &table.Scores[i]
			if score.Person == c.Person || score.Person == people.Guest && score.Name == c.From {
				score.Person = c.Person
				score.Name = c.To
			}
		}
	}
}
