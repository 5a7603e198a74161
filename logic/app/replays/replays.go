// Package replays is the screens for recorded rounds: their list, the viewer, and taking one over, which is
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

// Screens opens the list of replays and the viewer.
type Screens struct {
	sh       *shell.Shell
	seats    *seating.Seats
	storage  system.ReplayStorage
	newMatch play.Maker
	clips    *clips.Clips
	review   Reviewer
}

// Reviewer opens the review of a round of a replay, for a seat.
type Reviewer func(recorded *replay.Replay, seat, round int)

// New returns the screens for the stored replays. They call newMatch when a person plays on from a point of a replay.
func New(seats *seating.Seats, storage system.ReplayStorage, newMatch play.Maker, clips *clips.Clips, review Reviewer) *Screens {
	return &Screens{sh: seats.Shell, seats: seats, storage: storage, newMatch: newMatch, clips: clips, review: review}
}

// OpenList lists the stored replays.
func (s *Screens) OpenList() {
	showFolder := func() { s.sh.Refused(s.seats.Desktop.ShowFolder(s.storage.ReplaysDir())) }
	list := &browser{storage: s.storage, newViewer: s.newViewer, showFolder: showFolder}
	list.open(s.sh)
}

// Watch plays a replay.
func (s *Screens) Watch(recorded *replay.Replay) { s.sh.Push(s.newViewer(recorded)) }

func (s *Screens) newViewer(recorded *replay.Replay) *viewer {
	v := newViewer(play.NewBoards(s.seats, recorded.Setup), recorded, s.newMatch, s.clips)
	v.review = func(round int) { s.review(recorded, play.SeatToReview(&recorded.Setup, recorded.Rounds[round]), round) }
	return v
}
