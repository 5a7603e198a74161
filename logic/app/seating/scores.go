package seating

import (
	"cmp"

	"rensa/logic/app/system"
	"rensa/logic/match"
	"rensa/logic/settings"
)

// ScoreBook is the best scores, with the place where they are stored.
type ScoreBook struct {
	All     settings.Scores
	roster  *Roster
	storage system.Storage
}

// Best returns the best scores under a rule set, the best first.
func (b *ScoreBook) Best(rules *match.Rules) []settings.Score {
	return b.All.Best(rules.Game.String(), rules.Name)
}

func (b *ScoreBook) change(c settings.ScoreChange) {
	b.All.Apply(c)
	b.storage.ChangeScores(c)
}

// Add enters a result under today's date. It returns its place, counted from 0, or -1 if it is not among the best.
func (b *ScoreBook) Add(rules *match.Rules, score settings.Score) (place int) {
	score.Date = b.storage.Today()
	add := settings.AddScore{Game: rules.Game.String(), Rules: rules.Name, Race: rules.Traits().Race, Score: score}
	place = b.All.Place(add)
	if place >= 0 {
		b.change(settings.ScoreChange{Add: &add})
	}
	return place
}

// Sign puts a name to the best score at a place. If the name is a saved person's, the score becomes theirs.
func (b *ScoreBook) Sign(rules *match.Rules, place int, name string) {
	b.change(settings.ScoreChange{Sign: &settings.SignScore{
		Game:   rules.Game.String(),
		Rules:  rules.Name,
		Score:  b.Best(rules)[place],
		Person: b.roster.IDOf(name),
		Name:   name,
	}})
}

// Scorer is the present name of whoever made a score.
func (b *ScoreBook) Scorer(score settings.Score) string {
	return cmp.Or(b.roster.NameOf(score.Person), score.Name)
}
