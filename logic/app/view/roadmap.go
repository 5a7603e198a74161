package view

import (
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/menu"
)

// This file has the kinds of menu.Content that the adventure's screens show.

// Figure is a character in an outfit, with the name of whoever plays it.
type Figure struct {
	Character logic.Character
	Outfit    logic.Outfit
	Name      string // may be empty
}

// StarGoal is something that earns a star.
type StarGoal struct {
	Words  string
	Earned bool
}

// Stop is a rival's place on the adventure's map.
type Stop struct {
	Rival Figure
	Open  bool   // the rival can be played; any other is only a shadow
	Stars []bool // which of the rival's goals have been met
}

// StepsPerPoint is the number of RoadMap.Walked from one point of appearance.Road to the next.
const StepsPerPoint = 100

// RoadMap is the adventure's map.
type RoadMap struct {
	Stops  []Stop
	Chosen int // the stop that Play leads to
	Next   int // the stop up to which the present run has come
	Heroes []Figure
	Walked int32 // how far along the road the heroes stand; see Halt

	// These members are about the chosen stop.
	Place, Twist, TwistLine string
	Goals                   []StarGoal

	Stars, MostStars int
	Reward           NextReward
}

// Halt is the value of Walked at which the heroes face the chosen rival.
func (r *RoadMap) Halt() int32 { return int32(appearance.RivalPoints[r.Chosen]-1) * StepsPerPoint }

// StopBox is where a rival of the map can be clicked.
func StopBox(stop int) menu.Box {
	feet := appearance.Road[appearance.RivalPoints[stop]]
	return menu.Box{X: feet.X - 48, Y: feet.Y - 100, W: 96, H: 146}
}

// IsContent implements menu.Content.
func (*RoadMap) IsContent() {}

// Subject is what a Briefing is about.
type Subject uint8

// The subjects of a briefing.
const (
	AboutFever Subject = iota
	AboutDrill
	AboutSwap
	AboutGiant
)

// Briefing teaches a way to play that may be new to the player. The page's Cards have the controls.
type Briefing struct {
	Subject Subject
	Rival   logic.Character
	Points  []string
}

// IsContent implements menu.Content.
func (*Briefing) IsContent() {}

// JudgedGoal is a goal after a win.
type JudgedGoal struct {
	StarGoal
	Reached string // how near the heroes came, or ""
	New     bool   // the star had not been earned before
	ShowsAt int32  // the Age of the Verdict at which an earned star appears
}

// Verdict is the stars that a win in the adventure has earned.
type Verdict struct {
	Heroes []Figure
	Rival  Figure
	Goals  []JudgedGoal
	Age    int32 // ticks since the page opened
}

// IsContent implements menu.Content.
func (*Verdict) IsContent() {}
