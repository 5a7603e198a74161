package match

import (
	"cmp"

	"rensa/logic"
)

// SettleBuild decides a seat's drop set and power, under rules that take those from the character. They are those of
// the seat's character, or else of its CPU's style. A seat with neither keeps the rules' own, whichever character it is
// later given to show.
func (s *Seat) SettleBuild() {
	if !s.Rules.Puyo.ByCharacter {
		return
	}
	s.Character = cmp.Or(s.Character, s.Who.Style())
	s.Rules.Puyo.ByCharacter = s.Character != logic.AnyCharacter
}
