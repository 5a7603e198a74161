package training

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// puyoNotes are what a moment has besides its round.
type puyoNotes struct {
	queue []puyo.Step
	links []Link    // of the last chain before it
	move  puyo.Step // that led to it, if one was placed
}

// remember makes the round as it stands the newest moment.
func (s *Session) remember(origin int) {
	s.dealQueue()
	s.add(origin, puyoNotes{s.queue, slices.Clone(s.Links), s.move})
	s.move = puyo.Step{}
}

// dealQueue drops the garbage that a link has next, and puts its pairs in sight.
func (s *Session) dealQueue() {
	for ; len(s.queue) > 0 && s.queue[0].IsGarbage(); s.queue = s.queue[1:] {
		field := s.board.Visible().Field
		field.Apply(s.queue[0])
		s.board.SetField(field)
	}
	s.board.SetPairs(s.queue)
}

// placed reports whether the present moment's pair has left the air.
func (s *Session) placed() bool { return s.board.Visible().Phase != puyo.Steering }

// Field is the field of the present moment.
func (s *Session) Field() puyo.Field { return puyoBoard(s.now().round).Visible().Field }

// Undo takes back the pair that has been placed, or else the one before.
func (s *Session) Undo() (done bool) { return s.placed() && s.restore(s.at) || s.restore(s.at-1) }

// Redo goes on to the next moment.
func (s *Session) Redo() (done bool) { return s.restore(s.at + 1) }

// SamePairs goes back to where the field was last set.
func (s *Session) SamePairs() (done bool) { return s.restore(s.now().origin) }

func (s *Session) restore(at int) (done bool) {
	if !s.goTo(at) {
		return false
	}
	s.move, s.queue, s.Links = puyo.Step{}, s.now().notes.queue, append(s.Links[:0], s.now().notes.links...)
	s.Wait = NoWait
	s.fired = false
	s.Hinted = false
	s.waitIfStuck()
	return true
}

// Begin opens what the set-up has: a field, or the moves of a link.
func (s *Session) Begin(out *logic.Events) {
	position := puyo.Position{Field: s.board.Visible().Field}
	if link := s.setup.Link; link != nil && len(link.Steps) > 0 {
		position = *link
	}
	s.deal(position, out)
}

// SetPosition starts afresh from a position that was pasted or saved. Nothing of the
// play before it counts, and no garbage or pair of an earlier link is still to come.
func (s *Session) SetPosition(position puyo.Position) {
	s.restore(s.at)
	s.Round.SetTray(0, logic.Tray{})
	if len(s.queue) > 0 {
		s.queue = nil
		s.board.Redeal()
	}
	s.startAfresh(position)
}

// SetField starts afresh from a field that was edited. The pairs and the garbage that were to come still do.
func (s *Session) SetField(field puyo.Field) {
	s.restore(s.at)
	s.startAfresh(puyo.Position{Field: field})
}

// SetPairs changes the pair in the air and those after it, and nothing else.
func (s *Session) SetPairs(pairs []puyo.Step) {
	s.restore(s.at)
	s.lay(puyo.Position{Field: s.Field(), Steps: pairs})
}

// NewPairs starts afresh from the field that was last set.
func (s *Session) NewPairs(seed uint64, out *logic.Events) {
	s.Round.CopyFrom(match.NewRound(s.setup, seed))
	s.queue = nil
	s.deal(puyo.Position{Field: puyoBoard(s.start()).Visible().Field}, out)
}

// deal brings a new round to its first pair. The field comes after that, as one
// that is full to the top might be swept away to make room.
func (s *Session) deal(position puyo.Position, out *logic.Events) {
	s.board.SetField(puyo.Field{})
	s.Round.Step(match.Pads{}, out)
	s.startAfresh(position)
}

// startAfresh lays a position with no bonus from earlier play, and deals all its
// colours, even if they are more than the rules have.
func (s *Session) startAfresh(position puyo.Position) {
	colours := position.Colours()
	s.board.SetColourCount(max(s.setup.Seats[0].Rules.Puyo.Colours, colours.Count()))
	s.board.DealColours(colours)
	s.board.ForgetEarlierPlay()
	s.lay(position)
}

// lay puts a position on the board in steps that can be undone. A field that pops
// as it stands runs its chain.
func (s *Session) lay(position puyo.Position) {
	s.board.SetField(position.Field)
	s.Links = s.Links[:0]
	if len(position.Steps) > 0 {
		s.queue = position.Steps
	}
	s.remember(s.at + 1)
	field := position.Field
	for _, step := range position.Placed() {
		field.Apply(step)
		field.Resolve(&puyo.Scoring{})
		if !step.IsGarbage() {
			s.playOut(step, field)
		}
	}
	s.restore(s.at)
	if s.pops() {
		s.GoOn()
	}
}

// playOut plays a link's move unseen, for its score and its links. The link has
// the last word on the field, which the board might sweep or bury.
func (s *Session) playOut(step puyo.Step, after puyo.Field) {
	var events logic.Events
	for s.board.Play(step); s.placed(); s.noteLink(&events) {
		events.Reset()
		s.Round.Step(match.Pads{}, &events)
	}
	s.board.SetField(after)
	s.queue = s.queue[1:]
	s.move = step
	s.remember(s.now().origin)
}

// TakeGarbage puts garbage on the tray, as a step of its own unless a pair's is under way.
func (s *Session) TakeGarbage(amount int32) {
	if s.placed() {
		s.Round.AddGarbage(0, amount)
		return
	}
	s.restore(s.at)
	s.Round.AddGarbage(0, amount)
	s.remember(s.now().origin)
}
