// Package replays is the screens for recorded rounds: their list, the viewer, the review, and taking one over, which is
// playing on from a point of it. Start with Screens.
package replays

import (
	"rensa/logic/app/clips"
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
	clips    *clips.Clips
}

// New returns the screens for the stored replays. They call newMatch when a person plays on from a point of a replay.
func New(seats *seating.Seats, storage system.ReplayStorage, newMatch play.Maker, clips *clips.Clips) *Screens {
	return &Screens{sh: seats.Shell, seats: seats, storage: storage, newMatch: newMatch, clips: clips}
}

// OpenList lists the stored replays.
func (s *Screens) OpenList() {
	showFolder := func() { s.sh.Refused(s.seats.Desktop.ShowFolder(s.storage.ReplaysDir())) }
	list := &browser{storage: s.storage, newViewer: s.newViewer, showFolder: showFolder}
	list.open(s.sh)
}

// Watch plays a replay.
func (s *Screens) Watch(recorded *replay.Replay) { s.sh.Push(s.newViewer(recorded)) }

// Review goes through the turning points of a round, for a seat.
func (s *Screens) Review(recorded *replay.Replay, seat, round int) {
	r := &reviewer{roster: s.seats.Roster, newMatch: s.newMatch, recorded: recorded, seat: seat}
	r.open(s.sh, round)
}

func (s *Screens) newViewer(recorded *replay.Replay) *viewer {
	v := newViewer(play.NewBoards(s.seats, recorded.Setup), recorded, s.newMatch, s.clips)
	v.review = func(seat, round int) { s.Review(recorded, seat, round) }
	return v
}
