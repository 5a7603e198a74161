package training

import "rensa/logic/match"

// NewRunner seats the player at a round. It is called again after every undo or redo, so that a CPU forgets its plans.
type NewRunner func(*match.Setup, *match.Round) match.Runner

// timeline is a round with a history to move about in. Each game adds its own notes to a moment.
type timeline[Notes puyoNotes | blocksNotes] struct {
	Round *match.Round // never replaced: undo restores it in place

	setup     *match.Setup
	newRunner NewRunner
	runner    match.Runner
	history   []moment[Notes]
	present   int // the index of the moment that play goes on from
}

// moment is a point in the history at which a piece is ready to be played.
type moment[Notes puyoNotes | blocksNotes] struct {
	round  *match.Round
	origin int // the index of the last moment at which the field was set, as by pasting or editing
	notes  Notes
}

func newTimeline[Notes puyoNotes | blocksNotes](setup *match.Setup, seed uint64, newRunner NewRunner) timeline[Notes] {
	return timeline[Notes]{Round: match.NewRound(setup, seed), setup: setup, newRunner: newRunner, present: -1}
}

// Moments is the length of the history.
func (t *timeline[Notes]) Moments() int { return len(t.history) }

// CanRedo reports whether there is a later moment.
func (t *timeline[Notes]) CanRedo() bool { return t.present+1 < len(t.history) }

func (t *timeline[Notes]) now() *moment[Notes] { return &t.history[t.present] }

// originRound is the round as it was when the field was last set.
func (t *timeline[Notes]) originRound() *match.Round { return t.history[t.now().origin].round }

// dropRedo forgets the moments after the present one.
func (t *timeline[Notes]) dropRedo() { t.history = t.history[:t.present+1] }

// add makes the round as it stands the newest moment.
func (t *timeline[Notes]) add(origin int, notes Notes) {
	t.dropRedo()
	t.history = append(t.history, moment[Notes]{round: t.Round.Clone(), origin: origin, notes: notes})
	t.present++
}

// goTo restores the round to the moment with the given index, and reports whether there is one.
func (t *timeline[Notes]) goTo(index int) (done bool) {
	if index < 0 || index >= len(t.history) {
		return false
	}
	t.present = index
	t.Round.CopyFrom(t.now().round)
	t.runner = t.newRunner(t.setup, t.Round)
	return true
}
