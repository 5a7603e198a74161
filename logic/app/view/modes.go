package view

import "rensa/logic/school"

// Classroom is a lesson or a puzzle, with what the blackboard and Fuku say.
type Classroom struct {
	*school.Class
	Title, Goal, Speech string
	Series              []uint8 // the stars of each in its course or set
	Place               int     // its own, among those
}

// Line is what the boards show of the way to the other player.
type Line struct {
	Seat    int   // that is played here
	Ping    int32 // in milliseconds
	Poor    bool
	Holdup  string    // why play stands still, or ""
	Holdups [2]string // that there can be: the other's pause, and silence
}

// Speeds of playback are counted in quarters.
const (
	NormalSpeed = 4
	MaxSpeed    = 8 * NormalSpeed
)

// Transport is the state of a replay's controls.
type Transport struct {
	Ticks   int32 // the round's length
	Speed   int32
	Stopped bool
}
