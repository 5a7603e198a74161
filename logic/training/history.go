package training

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// puyoNotes are what a Session keeps with each moment of its undo history, besides the round.
type puyoNotes struct {
	queue []puyo.Step // what a pasted position had still to deal
	links []Link      // the links of the last chain before the moment
	move  puyo.Step   // the move that led to the moment, if any
	mark  SeedMark    // only where seeds are dealt
}

// remember adds the round as it stands to the undo history, as its newest moment.
func (s *Session) remember(origin int) {
	s.dealQueue()
	notes := puyoNotes{queue: s.queue, links: slices.Clone(s.Links), move: s.move}
	if s.DealsSeeds() {
		notes.mark = s.findSeedMark()
	}
	s.add(origin, notes)
	s.move = puyo.Step{}
	s.seedIsNew = false
}

// dealQueue drops any garbage at the head of the queue, and deals the pairs that follow it.
func (s *Session) dealQueue() {
	for len(s.queue) > 0 && s.queue[0].IsGarbage() {
		field := s.board.Visible().Field
		field.Apply(s.queue[0])
		s.board.SetField(field)
		s.queue = s.queue[1:]
	}
	s.board.SetPairs(s.queue)
}

// placed reports whether the present moment's piece has left the air.
func (s *Session) placed() bool { return s.board.Visible().Phase != puyo.Steering }

// Field is the field as it was when the present piece appeared.
func (s *Session) Field() puyo.Field { return puyoBoard(s.now().round).Visible().Field }

// Undo takes back the piece that has been placed, or else the one before.
func (s *Session) Undo() (done bool) {
	if s.placed() {
		return s.restore(s.present)
	}
	return s.restore(s.present - 1)
}

// Redo goes on to the next moment of the undo history.
func (s *Session) Redo() (done bool) { return s.restore(s.present + 1) }

// SamePairs goes back to where the field was last set.
func (s *Session) SamePairs() (done bool) { return s.restore(s.now().origin) }

// restore goes to the moment with the given index, and reports whether there is one.
func (s *Session) restore(index int) (done bool) {
	if !s.goTo(index) {
		return false
	}

	notes := &s.now().notes
	s.move = puyo.Step{}
	s.queue = notes.queue
	s.Links = append(s.Links[:0], notes.links...)
	s.seedIsNew = false
	s.Wait = NoWait
	s.fired = false
	s.Hinted = false
	s.waitIfStuck()
	return true
}

// Begin opens what the set-up has: a field, the moves from a simulator's URL, or the first seed.
func (s *Session) Begin(out *logic.Events) {
	if s.DealsSeeds() {
		s.board.SetSeed(s.board.NextSeed(s.chosenLinks), s.chosenLinks)
	}

	position := puyo.Position{Field: s.board.Visible().Field}
	if link := s.setup.Link; link != nil && len(link.Steps) > 0 && s.OnlyPairs() {
		position = *link
	}
	s.deal(position, out)
}

// SetPosition starts afresh from a position that was pasted or saved. Nothing of the
// play before it counts, and no garbage or pair of an earlier position is still to come.
//
// A position's steps are pairs. So under rules with larger pieces only the field that its moves lead to is taken.
func (s *Session) SetPosition(position puyo.Position) {
	if !s.OnlyPairs() {
		var start match.Setup
		start.StartFrom(position)
		position = puyo.Position{Field: start.Field}
	}

	s.restore(s.present)
	s.emptyTray()
	if len(s.queue) > 0 {
		s.queue = nil
		s.board.Redeal()
	}
	s.startAfresh(position)
}

// emptyTray takes all waiting garbage away. A round lets go of held garbage only in the tick after a fever has ended.
func (s *Session) emptyTray() {
	if s.Round.Tray(0).Held > 0 {
		s.board.ForgetEarlierPlay()
		s.Round.Step(match.Pads{}, nil)
	}
	s.Round.SetTray(0, logic.Tray{})
}

// SetField starts afresh from a field that was edited. The coming pieces and the waiting garbage stay.
func (s *Session) SetField(field puyo.Field) {
	s.restore(s.present)
	s.startAfresh(puyo.Position{Field: field})
}

// SetPairs changes the pair in the air and those after it, and nothing else. It is for a session of OnlyPairs.
func (s *Session) SetPairs(pairs []puyo.Step) {
	s.restore(s.present)
	s.place(puyo.Position{Field: s.Field(), Steps: pairs})
}

// NewPairs starts afresh from the field that was last set, with the pairs of another seed.
func (s *Session) NewPairs(seed uint64, out *logic.Events) {
	s.Round.CopyFrom(match.NewRound(s.setup, seed))
	s.queue = nil
	s.deal(puyo.Position{Field: puyoBoard(s.originRound()).Visible().Field}, out)
}

// deal brings a new round to its first piece, and only then sets the position.
// A field that is full to the top might otherwise be swept away to make room.
func (s *Session) deal(position puyo.Position, out *logic.Events) {
	s.board.SetField(puyo.Field{})
	s.Round.Step(match.Pads{}, out)
	s.startAfresh(position)
}

// startAfresh places a position with no bonus from earlier play, and deals all its
// colours, even if they are more than the rules have.
func (s *Session) startAfresh(position puyo.Position) {
	colours := position.Colours()
	s.board.SetColourCount(max(s.setup.RulesInPlay(0).Puyo.Colours, colours.Count()))
	s.board.DealColours(colours)
	s.board.ForgetEarlierPlay()
	s.place(position)
}

// place puts a position on the board, and plays the moves that it has, with a moment
// for each. A field that pops as it stands runs its chain.
func (s *Session) place(position puyo.Position) {
	s.board.SetField(position.Field)
	s.Links = s.Links[:0]
	if len(position.Steps) > 0 {
		s.queue = position.Steps
	}
	s.remember(s.present + 1)

	field := position.Field
	for _, step := range position.Placed() {
		field.Apply(step)
		field.Resolve(&puyo.Scoring{})
		if !step.IsGarbage() {
			s.playUnseen(step, field)
		}
	}

	s.restore(s.present)
	if s.pops() {
		s.GoOn()
	}
}

// playUnseen plays one of a position's moves at once, for its score and its chain. The field then
// becomes the given one, because the board might have swept it or dropped garbage on it.
func (s *Session) playUnseen(step puyo.Step, after puyo.Field) {
	var events logic.Events
	s.board.Play(step)
	for s.placed() {
		events.Reset()
		s.Round.Step(match.Pads{}, &events)
		s.noteLink(&events)
	}
	s.board.SetField(after)
	s.queue = s.queue[1:]
	s.move = step
	s.remember(s.now().origin)
}

// TakeGarbage puts garbage on the tray. That is a step of its own in the undo history, unless a piece has just been
// placed.
func (s *Session) TakeGarbage(amount int32) {
	if s.placed() {
		s.Round.AddGarbage(0, amount)
		return
	}
	s.restore(s.present)
	s.Round.AddGarbage(0, amount)
	s.remember(s.now().origin)
}
