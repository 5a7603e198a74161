package puyo

// Fire lets a field that was set by hand pop after the given ticks, without a
// lock. The pair in the air goes back to the head of the queue. That pushes the
// last coming pair out, so call DealAs when the pair has appeared again.
func (b *Board) Fire(ticks int32) {
	if b.phase == Steering {
		b.next = [2]Colours{b.control.Pair.Colours, b.next[0]}
		b.chain = Chain{}
		b.enter(Settling, max(ticks, 1))
	}
}

// DealAs gives the board the coming pairs of another, and all that follow them.
func (b *Board) DealAs(other *Board) { b.next, b.dealer = other.next, other.dealer }
