// Package replays is the screens for recorded rounds: their list, the viewer, the review, and taking
// one over. Start with Screens.
package replays

import (
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/replay"
)

// Screens opens the list of replays, the viewer and the review.
type Screens struct {
	sh       *shell.Shell
	seats    *seating.Seats
	storage  system.ReplayStorage
	newMatch play.Maker
}

// New returns the screens for the stored replays. The maker serves for taking one over.
func New(seats *seating.Seats, storage system.ReplayStorage, newMatch play.Maker) *Screens {
	return &Screens{sh: seats.Shell, seats: seats, storage: storage, newMatch: newMatch}
}

// OpenList lists the stored replays.
func (w *Screens) OpenList() { openReplays(w.sh, w.storage, w.newViewer) }

// Watch plays a replay.
func (w *Screens) Watch(recorded *replay.Replay) { w.sh.Push(w.newViewer(recorded)) }

// Review goes through the turning points of a round, for a seat.
func (w *Screens) Review(recorded *replay.Replay, seat, round int) {
	r := &reviewer{roster: w.seats.Roster, newMatch: w.newMatch, recorded: recorded, seat: seat}
	r.open(w.sh, round)
}

func (w *Screens) newViewer(recorded *replay.Replay) *viewer {
	v := newViewer(play.NewBoards(w.seats, recorded.Setup), recorded.Rounds, w.newMatch)
	v.review = func(seat, round int) { w.Review(recorded, seat, round) }
	return v
}
