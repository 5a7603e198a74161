package view

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/menu"
)

// This file has what the menus around a boss fight show.

// Praise is what the results of a boss fight say, besides what the arena tells.
type Praise struct {
	// Ranking has an award for each seat. No seat has a place.
	Ranking
	Effort Effort
}

// Effort is what a fight or a run has cost a team, in words.
type Effort struct {
	Time, Continues string
	NewBest         bool
	Best            string // the team's best result, unless this one is it; may be empty
}

// IsContent implements menu.Content.
func (*Praise) IsContent() {}

// PraiseOf returns the praise that a menu shows, or nil if it is not the results of a fight.
func PraiseOf(m *menu.Menu) *Praise {
	praise, _ := m.Content.(*Praise)
	return praise
}

// The page that offers the giants always has the same items. These are their indices. A tile for each giant comes
// first, in the order of the cast.
const (
	AllGiantsItem = CastTiles + iota
	DifficultyItem
	GiantsBackItem
)

// Giants is the choice of a giant to fight.
type Giants struct {
	Team       []Mate
	Difficulty logic.Difficulty
	// Medals counts, for each tile, the difficulties that have been mastered, from the easiest.
	Medals [AllGiantsItem + 1]int
	Reward NextReward // that of the team's first person
	Chosen Giant      // the one that Start would fight
}

// Mate is a member of a team.
type Mate struct {
	Character logic.Character
	Outfit    logic.Outfit
}

// Giant introduces a giant, or the run through all of them.
type Giant struct {
	Who  logic.Character // AnyCharacter for the run
	Name string
	// Signature is the move that the first fact is about. The second is about the change at half health.
	Signature boss.Move
	Facts     [2]Fact
	Best      string // the team's best result, or that it has none
}

// Fact is a heading with a sentence.
type Fact struct{ Heading, Sentence string }

// IsContent implements menu.Content.
func (*Giants) IsContent() {}

// GiantsOf returns the choice of giants that a menu shows, or nil.
func GiantsOf(m *menu.Menu) *Giants {
	giants, _ := m.Content.(*Giants)
	return giants
}

// GiantRun is how far a team has come in the run through all the giants.
type GiantRun struct {
	Team       []Mate
	Difficulty logic.Difficulty
	Beaten     int
	Effort     Effort
	Next       Giant // zero once all are beaten
}

// IsContent implements menu.Content.
func (*GiantRun) IsContent() {}

// GiantRunOf returns the run that a menu shows, or nil.
func GiantRunOf(m *menu.Menu) *GiantRun {
	run, _ := m.Content.(*GiantRun)
	return run
}

// FightBasics is the picture beside the page of "How to play" that explains the boss fight. Its words never change.
type FightBasics struct{}

// IsContent implements menu.Content.
func (FightBasics) IsContent() {}
