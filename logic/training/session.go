// Package training is a board with no way to lose, a history to move about in, a hint and
// an editor: a Session for Rensa, and a Stacking for Blocks.
package training

import (
	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// fireTicks lets a field that was pasted or edited be seen before it pops.
const fireTicks = logic.TicksPerSecond / 2

// Wait is why the board stands still.
type Wait uint8

// The reasons to wait. GoOn ends the last two.
const (
	NoWait     Wait = iota
	NoRoom          // the next pair cannot appear
	BeforeFire      // the field pops as it stands
	OnLink          // a link is on show
)

// Link is one link of the last chain.
type Link struct{ Puyos, Score, Attack int32 }

// Session is one stay in training.
type Session struct {
	timeline[puyoNotes]
	Wait   Wait
	Links  []Link
	Hint   puyobot.Suggestion
	Hinted bool // Hint is to be shown

	board  *puyo.Board
	hinter *puyobot.Hint
	queue  []puyo.Step // what a link has still to deal, from the present pair on
	fired  bool        // the running chain began without a lock
	move   puyo.Step   // placed since the present moment
}

// New returns a session that has not begun. It has no moment until then.
func New(setup *match.Setup, seed uint64, newRunner NewRunner) *Session {
	// Time spent on thought would make the same chain send more.
	setup.Seats[0].Rules.Puyo.MarginSeconds = 0
	t := newTimeline[puyoNotes](setup, seed, newRunner)
	return &Session{timeline: t, Links: make([]Link, 0, puyo.MaxLinks), board: puyoBoard(t.Round), hinter: puyobot.NewHint()}
}

func puyoBoard(round *match.Round) *puyo.Board {
	board, _ := round.Board[0].(*puyo.Board) // a Session is for no other game
	return board
}

// SetGravity lets pairs fall or hang. Only a person can place a pair that never falls.
func (s *Session) SetGravity(on bool) {
	falls := s.setup.Seats[0].Rules.Puyo.FallTicks
	if !on && s.setup.People() > 0 {
		falls = 0
	}
	if falls != s.board.Visible().Rules.FallTicks {
		s.board.SetFallTicks(falls)
	}
}

// GoOn ends a wait for a press.
func (s *Session) GoOn() {
	if s.Wait == BeforeFire {
		s.board.Fire(fireTicks)
		s.fired = true
	}
	s.Wait = NoWait
}

// Step plays one tick. With stepChains, a person is shown each link until GoOn.
func (s *Session) Step(out *logic.Events, stepChains bool) {
	s.runner.Step(out)
	if out.Has(logic.EventLock) {
		pair := s.board.Visible().Control.Pair
		s.branch()
		s.move = pair.Move().Step(pair.Colours)
	}
	if out.Has(logic.EventSpawn) {
		if s.fired {
			s.board.DealAs(puyoBoard(s.now().round))
			s.fired = false
		} else if len(s.queue) > 0 {
			s.queue = s.queue[1:]
		}
		s.remember(s.now().origin)
		s.waitIfStuck()
	}
	if s.noteLink(out) && stepChains && s.setup.People() > 0 {
		s.Wait = OnLink
	}
	s.Hinted = false
}

// Think works a tick longer on the hint, which keeps the form whose ghosts are shown.
func (s *Session) Think(form *puyo.Form, deadline logic.Deadline) {
	s.hinter.Keep(form)
	state := s.board.Visible()
	s.Hint, s.Hinted = s.hinter.Step(&state, deadline)
}

// noteLink lists the link that began in this tick, and reports whether one did.
func (s *Session) noteLink(events *logic.Events) bool {
	if !events.Has(logic.EventPop) {
		return false
	}
	state := s.board.Visible()
	s.Links = append(s.Links[:state.Chain.Links-1], Link{int32(state.Link.Popped.Count()), state.Link.Score, s.Round.Status[0].Attack})
	return true
}

// waitIfStuck holds a field on which no pair can be played, so that it can be
// edited, copied or undone. With no person to do that, firing sweeps it.
func (s *Session) waitIfStuck() {
	switch field := s.Field(); {
	case s.pops(), !field.HasRoom() && s.setup.People() == 0:
		s.Wait = BeforeFire
	case !field.HasRoom():
		s.board.SetField(field) // ends a fall, which would hang in the air
		s.Wait = NoRoom
	}
}

func (s *Session) pops() bool {
	state := s.board.Visible()
	_, pops := state.Field.NextLink(&state.Rules.Scoring, 0)
	return pops
}
