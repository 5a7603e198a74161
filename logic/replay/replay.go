// Package replay records rounds as their buttons, plays them back, and reads and writes the
// replay file. A round is decided by its set-up, its seed and its buttons, so a replay needs
// nothing else to show it again.
//
// Start at Recording in recording.go, and then read Playback in playback.go. The file's
// format is in file.go.
package replay

import "rensa/logic/match"

// Replay is a set-up and the rounds that were played with it.
type Replay struct {
	Setup  match.Setup
	Rounds []*Recording
}

// Add appends a round, and reports whether it did. It refuses a round whose set-up differs
// from that of the earlier rounds in more than decoration.
func (rp *Replay) Add(setup *match.Setup, rec *Recording) bool {
	if len(rp.Rounds) == 0 {
		rp.Setup = *setup
	}
	if rp.Setup.Bare() != setup.Bare() {
		return false
	}
	rp.Rounds = append(rp.Rounds, rec)
	return true
}

// File is an entry in a list of stored replays.
type File struct {
	Name string // the name of the file
	When string // YYYY-MM-DD HH:MM
	Kept bool   // the user keeps it, so it is not deleted to make room for newer ones
}
