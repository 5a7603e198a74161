package match

import "rensa/logic/puyo"

// AgainstTheClock reports whether a game alone that is not lost ends when its time is up.
func (r *Rules) AgainstTheClock() bool {
	return r.Game == Tetro && r.Tetro.TimeLimit > 0 || r.FeverMode() == puyo.EndlessFever
}

// FeverMode says when a board that plays by the rules is in fever. Only Rensa's rules have fever.
func (r *Rules) FeverMode() puyo.FeverMode {
	if r.Game != Puyo {
		return puyo.NoFever
	}
	return r.Puyo.Fever.Mode
}

// HasFever reports whether a board that plays by the rules can be in fever.
func (r *Rules) HasFever() bool { return r.FeverMode() != puyo.NoFever }

// TakesGarbageRows reports whether a board can begin with rows of garbage. A race has no garbage, and an endless fever
// begins with a ready-made chain.
func (r *Rules) TakesGarbageRows() bool {
	return !r.Game.Info().Races && r.FeverMode() != puyo.EndlessFever
}
