package puyo

// Mark is a place where the falling pair would pop something. It is shown to a small child.
type Mark struct {
	Piece  Piece // in the column and the facing in which it should be dropped
	Key    int   // the puyo that completes a group: 0 for the pivot, 1 for its partner
	Popped Mask  // the puyos of the first link, those of the pair included
}

// These are the weights by which marks are compared. Each outweighs all that the ones below it can add up to.
const (
	worthOfNoTurn = 1000 // a small child finds moving much easier than turning
	worthOfPuyo   = 10   // for each puyo that the whole chain removes
	costOfColumn  = 1    // for each column from where pairs appear
)

// Mark returns the best place within the falling pair's reach where it would pop something, if there is one. Moving the
// pair sideways does not change the answer, so the mark stays still while the player steers towards it.
func (s *VisibleState) Mark() (best Mark, found bool) {
	if s.Phase != Steering {
		return Mark{}, false
	}

	bestWorth := 0
	for facing := FacingUp; facing <= FacingLeft; facing++ {
		pair, fits := s.leftmost(facing)
		for ; fits && pair.Fits(&s.Field, s.Rules); pair.X++ {
			if mark, worth := s.markAt(pair); worth > bestWorth {
				best = mark
				bestWorth = worth
			}
		}
	}
	return best, bestWorth > 0
}

// leftmost turns the falling pair to a facing, and moves it as far left as it goes. It reports false if there is no
// room to turn.
func (s *VisibleState) leftmost(facing Facing) (pair Piece, fits bool) {
	pair = s.Control.Piece
	for pair.Facing != facing {
		pair, fits = pair.turned(&s.Field, s.Rules, 1)
		if !fits {
			return pair, false
		}
	}
	for pair.Moved(-1, 0).Fits(&s.Field, s.Rules) {
		pair.X--
	}
	return pair, true
}

// markAt tries dropping a pair. The worth is 0 if neither of its puyos pops at once, or if the move loses the round.
func (s *VisibleState) markAt(pair Piece) (mark Mark, worth int) {
	field := s.Field
	field.Place(pair)
	link, pops := field.NextLink(&s.Rules.Scoring, 0)
	if !pops {
		return Mark{}, 0
	}

	spots := pair.Landing(&s.Field)
	mark = Mark{Piece: pair, Popped: link.Popped}
	if !link.Popped.Has(spots.At(0).X, spots.At(0).Y) {
		mark.Key = 1
	}
	key := spots.At(mark.Key)

	before := field.Filled().Count()
	field.Resolve(&s.Rules.Scoring)
	if !link.Popped.Has(key.X, key.Y) || !field.HasRoom() {
		return Mark{}, 0
	}

	removed := before - field.Filled().Count()
	columns := int(max(pair.X-SpawnX, SpawnX-pair.X))
	worth = worthOfPuyo*removed - costOfColumn*columns
	if pair.Facing == s.Control.Piece.Facing {
		worth += worthOfNoTurn
	}
	return mark, worth
}
