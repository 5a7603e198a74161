package story

import "rensa/logic"

// Traveller is a player's character, as the player has dressed it.
type Traveller struct {
	Character logic.Character
	Outfit    logic.Outfit
}

// Team is who goes on the adventure. If the hero goes alone, the mate is the zero value.
type Team struct{ Hero, Mate Traveller }

// HasMate reports whether somebody goes with the hero.
func (t Team) HasMate() bool { return t.Mate.Character != logic.AnyCharacter }

// Has reports whether the hero or the mate is the character. Whoever else is that character is then their twin.
func (t Team) Has(c logic.Character) bool { return t.Hero.Character == c || t.Mate.Character == c }
