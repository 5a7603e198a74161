// Package training is the practice mode: a board with no way to lose, with undo and redo, a hint and an editor.
// A Session is training for Rensa, Fever included, and a Stacking is training for Blocks.
//
// Start reading at timeline, the history that both share. It keeps a copy of the round, called a moment,
// each time a new piece is ready to be played.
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

// These are the reasons to wait. Session.GoOn ends the waits BeforeFire and OnLink.
const (
	NoWait     Wait = iota
	NoRoom          // the next piece cannot appear
	BeforeFire      // the field pops as it stands
	OnLink          // the chain has paused to show one of its links
)

// Link is one link of the last chain.
type Link struct{ Puyos, Score, Attack int32 }

// Session is training for Rensa, from when the player enters it until the player leaves.
type Session struct {
	timeline[puyoNotes]
	Wait   Wait
	Links  []Link // the links of the last chain
	Hint   puyobot.Suggestion
	Hinted bool       // Hint is ready to be shown
	Form   *puyo.Form // the shape that is shown as ghosts, and that the hint keeps to; it may have no cells

	board   *puyo.Board
	hinter  *puyobot.Hint
	queue   []puyo.Step // what a pasted position has still to deal, from the present pair on
	picture puyo.Field  // of which Form was made
	fired   bool        // the running chain began without a piece having locked
	move    puyo.Step   // the move that has been made since the present moment, if any

	chosenLinks int32 // the length of seeds that the player has asked for
	seedsGrow   bool  // that length is only the first
	seedIsNew   bool  // a seed has fallen since the present moment
}

// New returns a session with an empty history. Call Begin before playing it.
func New(setup *match.Setup, seed uint64, newRunner NewRunner) *Session {
	// Garbage normally grows cheaper late in a round. Here that would make a chain send more the longer the player had
	// thought.
	rules := &setup.Seats[0].Rules.Puyo
	rules.MarginSeconds = 0
	if rules.Fever.Mode == puyo.EndlessFever {
		rules.Fever.Seconds = 0
	}

	t := newTimeline[puyoNotes](setup, seed, newRunner)
	return &Session{
		timeline: t,
		Links:    make([]Link, 0, puyo.MaxLinks),
		Form:     &puyo.Form{},
		board:    puyoBoard(t.Round),
		hinter:   puyobot.NewHint(),

		chosenLinks: rules.Fever.SeedLinks,
		seedsGrow:   true,
	}
}

func puyoBoard(round *match.Round) *puyo.Board {
	board, _ := round.Board[0].(*puyo.Board) // A Session is for no other game.
	return board
}

// SetGravity lets pieces fall or hang. They always fall for a CPU, which could not place one that hangs.
func (s *Session) SetGravity(on bool) {
	falls := s.setup.RulesInPlay(0).Puyo.FallTicks
	if !on && s.setup.People() > 0 {
		falls = 0
	}
	if falls != s.board.Visible().Rules.FallTicks {
		s.board.SetFallTicks(falls)
	}
}

// GoOn ends a wait for the player's press, and fires the field if it pops as it stands.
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
		s.dropRedo()
		s.noteMove()
	}
	if s.DealsSeeds() && out.Has(logic.EventSeed) {
		s.noteNewSeed(out)
	}
	if out.Has(logic.EventSpawn) {
		s.beginTurn()
	}

	popped := s.noteLink(out)
	if popped && stepChains && s.setup.People() > 0 {
		s.Wait = OnLink
	}
	s.Hinted = false
}

// noteMove keeps the move of the pair that has just locked. A step cannot describe a larger piece.
func (s *Session) noteMove() {
	if pair := s.board.Visible().Control.Piece; pair.Shape == puyo.Pair {
		s.move = pair.Move().Step(pair.Colours)
	}
}

// beginTurn adds the piece that has just appeared to the undo history.
func (s *Session) beginTurn() {
	if s.fired {
		// The chain used no piece, so the player gets the same one again.
		s.board.DealAs(puyoBoard(s.now().round))
		s.fired = false
	} else if len(s.queue) > 0 {
		s.queue = s.queue[1:]
	}

	origin := s.now().origin
	if s.seedIsNew {
		origin = s.present + 1
	}
	s.remember(origin)
	s.waitIfStuck()
}

// ShowForm makes the ghosts those of a picture, as puyo.NewForm reads it. An empty picture takes them away.
func (s *Session) ShowForm(picture puyo.Field) {
	if picture != s.picture {
		s.picture = picture
		s.Form = new(puyo.NewForm(picture))
	}
}

// Think works on the hint for one tick.
func (s *Session) Think(deadline logic.Deadline) {
	s.hinter.Keep(s.Form)
	state := s.board.Visible()
	s.Hint, s.Hinted = s.hinter.Step(&state, deadline)
}

// noteLink lists the link that began in this tick, and reports whether one did.
func (s *Session) noteLink(events *logic.Events) bool {
	if !events.Has(logic.EventPop) {
		return false
	}
	state := s.board.Visible()
	link := Link{Puyos: int32(state.Link.Popped.Count()), Score: state.Link.Score, Attack: s.Round.Status[0].Attack}
	s.Links = append(s.Links[:state.Chain.Links-1], link)
	return true
}

// waitIfStuck holds a field on which no piece can be played, so that it can be edited, copied or
// undone. If no person is there to do that, the field waits to be fired, which sweeps it.
func (s *Session) waitIfStuck() {
	field := s.Field()
	hasRoom := s.board.Visible().Rules.HasRoom(&field)
	switch {
	case s.pops(), !hasRoom && s.setup.People() == 0:
		s.Wait = BeforeFire
	case !hasRoom:
		s.board.SetField(field) // This ends any fall, which would otherwise hang in the air.
		s.Wait = NoRoom
	}
}

// pops reports whether the board's field has a group that pops as it stands.
func (s *Session) pops() bool {
	state := s.board.Visible()
	_, pops := state.Field.NextLink(&state.Rules.Scoring, 0)
	return pops
}
