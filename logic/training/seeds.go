package training

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// This file is training in an endless fever, where the player fires one seed after another without a timer.
// A seed is a ready-made chain that lacks its trigger.

// mostKeys is the most puyos that the mark on a seed's trigger may ask for.
const mostKeys = 3

// SeedMark is the puyos that would fire the seed as it stands, and the length of that chain.
type SeedMark struct {
	Trigger puyo.Trigger
	Links   int32
}

// DealsSeeds reports whether the rules are those of an endless fever.
func (s *Session) DealsSeeds() bool { return s.setup.Seats[0].Rules.FeverMode() == puyo.EndlessFever }

// SeedLinks is the length of the seed in play.
func (s *Session) SeedLinks() int32 { return s.board.Visible().Fever.SeedLinks }

// LastSeed is what became of the seed before the one in play. It reports false if that seed was not fired.
func (s *Session) LastSeed() (result puyo.SeedResult, fired bool) {
	result = s.board.Visible().Fever.LastSeed
	return result, result.Fired > 0
}

// SeedMark is the mark for the field as it was when the present piece appeared.
func (s *Session) SeedMark() SeedMark { return s.now().notes.mark }

// ChooseSeeds sets the length of seeds, and whether it then follows the player's chains as it does in a fever.
// A change of length deals a new seed at once.
func (s *Session) ChooseSeeds(links int32, grow bool) {
	changed := links != s.chosenLinks
	s.chosenLinks = links
	s.seedsGrow = grow
	if changed && s.Moments() > 0 {
		s.startSeed(links)
	}
}

// NewSeed puts another seed in place of the one in play.
func (s *Session) NewSeed() {
	if s.seedsGrow {
		s.startSeed(s.SeedLinks())
	} else {
		s.startSeed(s.chosenLinks)
	}
}

// SameSeed goes back to the start of the seed that was last played on. So just after a chain
// it is the seed that was fired, and not the untouched one that has followed it.
func (s *Session) SameSeed() (done bool) {
	origin := s.now().origin
	untouched := origin == s.present && !s.placed() && !s.CanRedo()
	if _, followsChain := s.LastSeed(); untouched && followsChain {
		return s.restore(s.history[origin-1].origin)
	}
	return s.restore(origin)
}

// startSeed starts afresh from a new seed, with the present piece.
func (s *Session) startSeed(links int32) {
	s.restore(s.present)
	s.board.SetSeed(s.board.NextSeed(links), links)
	s.Links = s.Links[:0]
	s.remember(s.present + 1)
	s.restore(s.present)
}

// noteNewSeed is called in the tick in which a seed has begun to fall. It holds that seed to a fixed length.
func (s *Session) noteNewSeed(out *logic.Events) {
	s.seedIsNew = true
	if !s.seedsGrow {
		s.board.ExchangeSeed(s.board.NextSeed(s.chosenLinks), s.chosenLinks, out)
	}
}

// findSeedMark finds the fewest puyos that fire the whole seed. If none do any more, it finds the best that is left.
func (s *Session) findSeedMark() (mark SeedMark) {
	state := s.board.Visible()
	for keys := int8(1); keys <= mostKeys && mark.Links < state.Fever.SeedLinks; keys++ {
		chain, trigger := state.Field.Potential(&state.Rules.Scoring, keys)
		mark = SeedMark{Trigger: trigger, Links: chain.Links}
	}
	return mark
}
