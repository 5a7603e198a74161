package puyo

// Mark is a good place for the falling piece, which is shown to a small child. Outside fever it is a place where the
// piece would pop something. In fever it is where the piece fires the seed, or else where it is out of the way.
type Mark struct {
	// Piece is in the column and the facing in which it should be dropped. The facing gives a Big piece its colour.
	Piece  Piece
	Key    int  // a puyo that completes a group, as an index of Piece.Landing
	Popped Mask // the puyos of the first link, those of the piece included
}

// Parks reports whether the piece pops nothing at the mark, and only keeps clear of the seed's trigger.
func (m Mark) Parks() bool { return !m.Popped.Any() }

// These are the weights by which pops are compared. Each outweighs all that the ones below it can add up to.
const (
	worthOfSeedLink = 10_000 // for each link of a chain that is, or may be, a seed's
	worthOfNoTurn   = 1000   // a small child finds moving much easier than turning
	worthOfPuyo     = 10     // for each puyo that the whole chain removes
	costOfColumn    = 1      // for each column from where pieces appear
)

// These are the weights of a place where nothing pops. The chain that it keeps counts as much as one that is fired.
const (
	// costOfKey is for each puyo that the chain lacks. So one puyo is worth waiting for to gain a link, but two are not.
	costOfKey         = 6000
	costOfDanger      = 400 // for each puyo that lands close to a cell that loses the round
	costOfCrowding    = 150 // for each puyo that lands beside the way down to the trigger
	costOfParkingTurn = 100
	costOfRow         = 10 // for each row above the floor that a puyo lands
)

// Mark returns the best place within the falling piece's reach, if there is one. Moving the piece sideways does not
// change the answer, so the mark stays still while the player steers towards it.
func (s *VisibleState) Mark() (best Mark, found bool) {
	if s.Phase != Steering {
		return Mark{}, false
	}

	bestWorth := 0
	for facing := range s.Control.Piece.Facings() {
		piece, fits := s.leftmost(facing)
		for ; fits && piece.Fits(&s.Field, s.Rules); piece.X++ {
			mark, worth, good := s.markAt(piece)
			if good && (!found || worth > bestWorth) {
				best = mark
				bestWorth = worth
				found = true
			}
		}
	}
	return best, found
}

// leftmost turns the falling piece to a facing, and moves it as far left as it goes. It reports false if there is no
// room to turn.
func (s *VisibleState) leftmost(facing Facing) (piece Piece, fits bool) {
	piece = s.Control.Piece
	for piece.Facing != facing {
		piece, fits = piece.turned(&s.Field, s.Rules, 1)
		if !fits {
			return piece, false
		}
	}
	for piece.Moved(-1, 0).Fits(&s.Field, s.Rules) {
		piece.X--
	}
	return piece, true
}

// markAt tries dropping a piece. It reports false if the move loses the round, or pops nothing outside fever.
func (s *VisibleState) markAt(piece Piece) (mark Mark, worth int, good bool) {
	field := s.Field
	field.Place(piece)
	link, pops := field.NextLink(&s.Rules.Scoring, 0)
	mark = Mark{Piece: piece, Popped: link.Popped}
	worth = -costOfColumn * int(max(piece.X-SpawnX, SpawnX-piece.X))
	if !pops {
		if !s.Fever.Active || !s.Rules.HasRoom(&field) {
			return Mark{}, 0, false
		}
		return mark, worth + s.parkingWorth(piece, &field), true
	}

	before := field.Filled().Count()
	chain := field.Resolve(&s.Rules.Scoring)
	worth += worthOfPuyo * (before - field.Filled().Count())
	worth += worthOfSeedLink * int(s.seedLinksOf(chain))
	if piece.Facing == s.Control.Piece.Facing {
		worth += worthOfNoTurn
	}

	// In fever a chain is followed by a new field, so what it leaves cannot lose the round.
	survives := s.Fever.Active || s.Rules.HasRoom(&field)
	for i, landed := range piece.Landing(&s.Field).All {
		if link.Popped.Has(landed.X, landed.Y) {
			mark.Key = i
			return mark, worth, survives
		}
	}
	return Mark{}, 0, false
}

// seedLinksOf is how many links of a chain are worth a turn of the piece. In fever those are the links that the seed
// was dealt with. Outside fever they are those of a chain as long as the seed that an all clear brings.
func (s *VisibleState) seedLinksOf(chain Chain) int32 {
	switch {
	case s.Fever.Active:
		return min(chain.Links, s.Fever.SeedLinks)
	case s.Rules.Fever.Mode != NoFever && chain.Links >= allClearSeedLinks:
		return allClearSeedLinks
	default:
		return 0
	}
}

// parkingWorth rates a place in fever where a piece pops nothing. The field has the piece in it.
func (s *VisibleState) parkingWorth(piece Piece, field *Field) int {
	worth, trigger := s.keptChain(field)
	if piece.Facing != s.Control.Piece.Facing {
		worth -= costOfParkingTurn
	}

	belowDeath := s.Rules.DeathCells.down()
	danger := belowDeath.Or(belowDeath.down()).Or(Rows(Height).Without(Rows(SpawnY - 1)))
	for _, landed := range piece.Landing(&s.Field).All {
		worth -= costOfRow * landed.Y
		if landed.Y >= Height || danger.Has(landed.X, landed.Y) {
			worth -= costOfDanger
		}
		beside := landed.X == trigger.X-1 || landed.X == trigger.X+1
		if beside && landed.Y >= trigger.Y {
			worth -= costOfCrowding
		}
	}
	return worth
}

// keptChain rates the best chain that a few more puyos would start in a field, and says where the first of them goes.
func (s *VisibleState) keptChain(field *Field) (worth int, trigger Spot) {
	const tooManyKeys = PopSize
	worth = -costOfKey * tooManyKeys

	var heights Heights
	heights.Measure(field)
	first, last := heights.Span()
	var room Triggers
	for _, t := range field.Triggers(first, last, &room) {
		trial := *field
		trial.Fill(t.Cells, t.Colour)
		links := s.seedLinksOf(trial.Resolve(&s.Rules.Scoring))
		if kept := worthOfSeedLink*int(links) - costOfKey*int(t.Keys); kept > worth {
			worth = kept
			trigger = Spot{int(t.X), int(heights[t.X])}
		}
	}
	return worth, trigger
}
