package chance

import "rensa/logic/puyo"

// rensaBoard is a board of Rensa as the judge sees it.
type rensaBoard struct {
	present       bool // the seat has such a board
	state         puyo.VisibleState
	attackPercent int32 // see match.Handicap

	// finishChain sets this group of members.
	field      puyo.Field // the field when the running chain has ended
	chainLinks int32      // the whole length of the running chain
	linksLeft  int32      // its links that have yet to pop
	busyTicks  int32      // the time until it ends
	bonus      int32      // the garbage that an all clear adds to the next chain
}

// lockAs ends the steering of the piece in the air, if there is one, with the given field as its outcome.
func (b *rensaBoard) lockAs(field puyo.Field) {
	s := &b.state
	if !b.present || s.Phase != puyo.Steering {
		return
	}
	s.Field = field
	s.Phase = puyo.Settling
	s.Timer = s.Rules.SplitTicks.For(0) + s.Rules.BounceTicks
	s.Chain = puyo.Chain{}
	s.Pieces++
}

// turnIsEnding reports whether the turn's piece has locked, and its garbage has yet to fall.
func (b *rensaBoard) turnIsEnding() bool {
	return b.state.Phase == puyo.Settling || b.state.Phase == puyo.Popping
}

// isFull reports whether the field loses the round as it stands. One whose fever is about to end will be swept away.
func (b *rensaBoard) isFull() bool {
	s := &b.state
	feverEnds := s.Fever.Active && s.Fever.Timed && s.Fever.TicksLeft <= b.busyTicks+s.Timer
	return s.Rules.WhenFull == puyo.Lose && !feverEnds && !s.Rules.HasRoom(&b.field)
}

// finishChain plays the running chain to its end, and returns the garbage that it has yet to make.
func (b *rensaBoard) finishChain() (unsent int32) {
	s := &b.state
	field, whole, ticks := s.Outlook()
	b.field = field
	b.bonus = s.Bonus()
	if !b.turnIsEnding() || whole.Links == 0 {
		return 0
	}

	b.chainLinks = whole.Links
	b.linksLeft = whole.Links - s.Chain.Links
	b.busyTicks = ticks
	if b.linksLeft > 0 {
		unsent = b.garbage(whole)
		if s.Chain.Links > 0 {
			unsent -= b.garbage(s.Chain)
		}
	}

	b.bonus = 0
	if field == (puyo.Field{}) {
		b.bonus = s.Rules.AllClearGarbage
	}
	if s.Fever.Active {
		b.field = puyo.Field{} // What a chain leaves of a seed is swept away.
	}
	return unsent
}

// garbage is what a chain of this board makes.
func (b *rensaBoard) garbage(chain puyo.Chain) int32 {
	return b.state.Worth(chain, b.bonus, b.attackPercent)
}

// prospects is what a field would send if one of its triggers got its keys.
type prospects struct {
	byKeys [3]int32 // the most garbage with up to one, two and three keys
	links  int32    // the longest chain
}

func (p *prospects) most() int32 { return p.byKeys[len(p.byKeys)-1] }

// prospectsOf tries each trigger of a field that can be reached.
func (b *rensaBoard) prospectsOf(field *puyo.Field, room *puyo.Triggers) (p prospects) {
	var heights puyo.Heights
	heights.Measure(field)
	first, last := heights.Span()
	for _, trigger := range field.Triggers(first, last, room) {
		trial := *field
		trial.Fill(trigger.Cells, trigger.Colour)
		chain := trial.Resolve(&b.state.Rules.Scoring)
		garbage := b.garbage(chain)

		p.links = max(p.links, chain.Links)
		for keys := int(trigger.Keys); keys <= len(p.byKeys); keys++ {
			p.byKeys[keys-1] = max(p.byKeys[keys-1], garbage)
		}
	}
	return p
}

// bestAnswer is the most garbage that the next piece can make, or the next two if there is time for two.
func (b *rensaBoard) bestAnswer(timeForTwo bool) int32 {
	s := &b.state
	first, second := s.Coming(0), s.Coming(1)
	if s.Phase == puyo.Steering {
		first, second = s.Control.Piece, first
	}

	best := b.bestShot(&b.field, first)
	if !timeForTwo {
		return best
	}

	var heights puyo.Heights
	heights.Measure(&b.field)
	for move := range heights.MovesOf(first).All {
		after := b.field
		heights.PlacePiece(&after, move, first)
		after.Resolve(&s.Rules.Scoring)
		if s.Rules.HasRoom(&after) {
			best = max(best, b.bestShot(&after, second))
		}
	}
	return best
}

// bestShot is the most garbage that one piece can make on a field.
func (b *rensaBoard) bestShot(field *puyo.Field, piece puyo.Piece) (best int32) {
	var heights puyo.Heights
	heights.Measure(field)
	moves := heights.MovesOf(piece) & field.PoppingOf(piece)
	for move := range moves.All {
		after := *field
		heights.PlacePiece(&after, move, piece)
		chain := after.Resolve(&b.state.Rules.Scoring)
		best = max(best, b.garbage(chain))
	}
	return best
}

// headroom is the free cells below the lowest cell that loses the round, that cell included.
func (b *rensaBoard) headroom(field *puyo.Field) int32 {
	return max(b.state.Rules.RoomUnder(field, 0), 0)
}

// dropGarbage drops garbage on a field. Nobody knows where the part of a row will fall, so it reaches the column in
// which pieces appear if it is more than half a row.
func dropGarbage(field *puyo.Field, count int32) {
	order := [puyo.Width]int{1, 4, 0, 2, 5, 3}
	for i := range count {
		field.Drop(order[i%puyo.Width], puyo.Garbage)
	}
}
