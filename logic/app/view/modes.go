package view

import (
	"rensa/logic/review/finding"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/training"
)

// Mode says what an arena is for, and holds what only that use shows. It is one of the types in
// this file, so a type switch tells them apart.
type Mode interface{ isMode() }

func (Demo) isMode()            {}
func (*ChainTraining) isMode()  {}
func (*BlocksTraining) isMode() {}
func (*Retry) isMode()          {}
func (*Classroom) isMode()      {}
func (*Line) isMode()           {}
func (*Transport) isMode()      {}

// Is reports whether an arena's mode is of the type M.
func Is[M Mode](a *Arena) bool {
	_, is := a.Mode.(M)
	return is
}

// Demo is the mode of a round that plays by itself, behind or beside a menu.
type Demo struct{}

// ChainTraining is the mode of training with Rensa.
type ChainTraining struct {
	*training.Session
	Aids *settings.TrainingChoice
}

// BlocksTraining is the mode of training with Blocks.
type BlocksTraining struct {
	*training.Stacking
	Aids *settings.TrainingChoice
}

// Retry is the mode in which a turning point of a review is played again, with its better move shown.
type Retry struct{ *finding.Moment }

// Classroom is the mode of a lesson or a puzzle, with the words of the blackboard and of Fuku, the teacher.
type Classroom struct {
	*school.Class
	Title, Goal, Speech string
	Series              []uint8 // the stars earned in each exercise of the course or set
	Place               int     // this exercise's place in Series
}

// Line is the mode of an online match: what the boards show of the connection to the other player.
type Line struct {
	Seat   int    // the seat that is played at this computer
	Ping   int32  // in milliseconds
	Poor   bool   // the connection is bad enough to warn of
	Holdup string // why play stands still, or ""
	// Holdups has every text that Holdup can have: one for the rival's pause, and one for a silent connection.
	Holdups [2]string
}

// Speeds of playback are counted in quarters of the normal speed.
const (
	NormalSpeed = 4
	MaxSpeed    = 8 * NormalSpeed
)

// Transport is the mode of a replay: the state of its controls.
type Transport struct {
	Ticks   int32 // the round's length
	Speed   int32 // in quarters of the normal speed
	Stopped bool
	Marking
}
