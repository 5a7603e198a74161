package tetro

import "rensa/logic"

// In a boss fight's burst a board is dealt one cutOut after another, with the pieces that were cut from it. Mark shows
// where each belongs. A piece that locks anywhere else vanishes and comes again, so the board cannot lose.

// A burst has the same pace under any rules.
const (
	burstEntryDelay = 6       // in ticks
	burstClearDelay = 22      // in ticks
	burstRowTime    = 500_000 // the least microseconds in which a piece falls a row
)

// burst is a board's part in a burst. It is the zero value at any other time.
type burst struct {
	on     bool
	gentle bool // only one piece is cut from each block, and it appears already turned
	cutOut cutOut
	dealer cutOutDealer
	placed int8  // the pieces of the cutOut that are in their places
	lines  int32 // the lines that the board had cleared when the cutOut was dealt
}

// cutOutDealer deals the cutOuts of a burst. Each has a piece more than the one before, as far as mostPieces.
type cutOutDealer struct {
	random     logic.Rand
	pieces     int8
	mostPieces int8
}

func (d *cutOutDealer) deal(set *PieceSet) cutOut {
	d.pieces = min(d.pieces+1, d.mostPieces)
	return newCutOut(set, d.pieces, &d.random)
}

// BeginBurst replaces the field with rows from which pieces have been cut. The round's seed and the burst's number
// decide those, and a gentle burst is for a small child. The board must have the standard pieces. The caller must keep
// a copy of it for EndBurst.
func (b *Board) BeginBurst(seed uint64, number int32, gentle bool) {
	random := logic.NewRand(seed+uint64(number)<<32, logic.BurstStream)
	dealer := cutOutDealer{random: random, mostPieces: mostCuts}
	if gentle {
		dealer.mostPieces = 1
	}
	b.burst = burst{on: true, gentle: gentle, dealer: dealer}
	b.rules.paceForBurst()

	b.held = Empty
	b.holdUsed = false
	b.streak = Streak{}
	b.last = Clear{}
	b.controls.forgetButtons(&b.rules)
	b.dealCutOut()
	b.previewCuts(0)
	b.enter(Entering, b.rules.EntryDelay)
}

// paceForBurst gives the rules the pauses of a burst, and slows pieces that would fall too fast to reach their places.
func (r *Rules) paceForBurst() {
	r.EntryDelay = burstEntryDelay
	r.ClearDelay = burstClearDelay
	for level, rowTime := range r.Gravity {
		if rowTime != 0 {
			r.Gravity[level] = max(rowTime, burstRowTime)
		}
	}
}

// InBurst reports whether the board plays a burst, in which a piece has to go where Mark shows.
func (b *Board) InBurst() bool { return b.burst.on }

// EndBurst goes back to the copy of the board that was taken before BeginBurst. Only the score stays.
func (b *Board) EndBurst(aside logic.Board) {
	score := b.status.Score
	b.CopyFrom(aside)
	b.status.Score = score
	b.controls.forgetButtons(&b.rules)
}

// dealCutOut replaces the field with the next cutOut.
func (b *Board) dealCutOut() {
	b.burst.cutOut = b.burst.dealer.deal(&b.rules.Pieces)
	b.burst.placed = 0
	b.burst.lines = b.lines
	cells := b.burst.cutOut.cells()
	b.setCells(&cells)
}

// previewCuts fills the queue with the pieces of the cutOut from the given one on, and then with those of later cutOuts.
func (b *Board) previewCuts(first int8) {
	dealer := b.burst.dealer // a copy, so that the board still deals the same cutOuts
	cutOut := b.burst.cutOut
	cut := first
	for i := range b.queue.next {
		if cut == cutOut.count {
			cutOut = dealer.deal(&b.rules.Pieces)
			cut = 0
		}
		b.queue.next[i] = cutOut.cuts[cut].Kind
		cut++
	}
}

// spawnCut brings the piece into play that is to be placed next, on new rows if the last have been cleared.
func (b *Board) spawnCut(out *logic.Events) {
	if b.burst.placed == b.burst.cutOut.count {
		b.dealCutOut()
		out.Add(logic.EventSeed, int32(b.burst.cutOut.rows))
	}
	b.previewCuts(b.burst.placed + 1)

	place := b.cutPlace()
	b.spawn(place.Kind, out)
	if b.burst.gentle {
		turned := b.fall.Piece
		turned.State = place.State
		shape := b.Shape(turned.Kind, turned.State)
		turned.Y = VisibleRows - shape.Height - shape.Bottom
		b.fall = b.motion().start(turned)
	}
}

// cutPlace is where the next piece of the cutOut belongs. The rows that have been cleared were all below it.
func (b *Board) cutPlace() Piece {
	place := b.burst.cutOut.cuts[b.burst.placed]
	place.Y -= int8(b.lines - b.burst.lines)
	return place
}

// lockCut locks the piece if it is in its place, and otherwise lets it vanish.
func (b *Board) lockCut(out *logic.Events) {
	if b.rules.Pieces.SameCells(b.fall.Piece, b.cutPlace()) {
		b.burst.placed++
		b.lock(out)
		return
	}
	b.shatterPiece(out)
	b.previewCuts(b.burst.placed)
	b.enter(Entering, b.rules.EntryDelay)
}
