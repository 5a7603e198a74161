package app

import "slices"

// scoresPerTable is how many results a table of best scores keeps.
const scoresPerTable = 10

// Score is one result of a solo game.
type Score struct {
	Name   string `json:"name"`
	Date   string `json:"date"`
	Points int64  `json:"points"`
	Ticks  int32  `json:"ticks"`
	Feat   int32  `json:"feat"` // the best chain, the lines or the depth, by game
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

func (s *Scores) best(game, rules string) []Score {
	if i := s.find(game, rules); i >= 0 {
		return s.Tables[i].Scores
	}
	return nil
}

// add enters a result and returns its place from 0, or -1 if it is not among the
// best. In a race the shorter time wins, and otherwise the higher score.
func (s *Scores) add(game, rules string, score Score, race bool) int {
	best := s.best(game, rules)
	place := slices.IndexFunc(best, func(other Score) bool {
		if race {
			return score.Ticks < other.Ticks
		}
		return score.Points > other.Points
	})
	if place < 0 {
		place = len(best)
	}
	if place >= scoresPerTable {
		return -1
	}
	if s.find(game, rules) < 0 {
		s.Tables = append(s.Tables, ScoreTable{Game: game, Rules: rules})
	}
	s.Tables[s.find(game, rules)].Scores = slices.Insert(best, place, score)[:min(len(best)+1, scoresPerTable)]
	return place
}
