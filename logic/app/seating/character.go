package seating

import "rensa/logic"

// SetCharacter changes the character in a side's kit.
func (r *Roster) SetCharacter(s Side, character logic.Character) {
	kit := r.Kit(s)
	kit.Character = character
	r.setKit(s, kit)
}
