package training

import "rensa/logic/match"

// NewRunner seats the player, which is done anew after each jump in time.
type NewRunner func(*match.Setup, *match.Round) match.Runner

// timeline is a round with a history to move about in. Each game has its own notes to a moment.
type timeline[Notes puyoNotes | blocksNotes] struct {
	Round *match.Round // always the same one, which undo restores in place

	setup     *match.Setup
	newRunner NewRunner
	runner    match.Runner
	history   []moment[Notes]
	at        int // the moment that play goes on from
}

// moment is a point in the history, with a piece at the top.
type moment[Notes puyoNotes | blocksNotes] struct {
	round  *match.Round
	origin int // the moment at which its field was set
	notes  Notes
}

func newTimeline[Notes puyoNotes | blocksNotes](setup *match.Setup, seed uint64, newRunner NewRunner) timeline[Notes] {
	return timeline[Notes]{Round: match.NewRound(setup, seed), setup: setup, newRunner: newRunner, at: -1}
}

// Moments counts those that can be gone to.
func (t *timeline[Notes]) Moments() int { return len(t.history) }

// CanRedo reports whether there is a later moment.
func (t *timeline[Notes]) CanRedo() bool { return t.at+1 < len(t.history) }

func (t *timeline[Notes]) now() *moment[Notes] { return &t.history[t.at] }

// start is the round as it was when the field was last set.
func (t *timeline[Notes]) start() *match.Round { return t.history[t.now().origin].round }

// branch drops what could be redone.
func (t *timeline[Notes]) branch() { t.history = t.history[:t.at+1] }

// add makes the round as it stands the newest moment.
func (t *timeline[Notes]) add(origin int, notes Notes) {
	t.history = append(t.history[:t.at+1], moment[Notes]{t.Round.Clone(), origin, notes})
	t.at++
}

func (t *timeline[Notes]) goTo(at int) (done bool) {
	if at < 0 || at >= len(t.history) {
		return false
	}
	t.at = at
	t.Round.CopyFrom(t.now().round)
	t.runner = t.newRunner(t.setup, t.Round)
	return true
}
