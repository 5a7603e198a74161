package story

import "rensa/logic"

// Traveller is a player's character, as the player has dressed it.
type Traveller struct {
	Character logic.Character
	Outfit    logic.Outfit
}

// Team is who goes on the adventure. If the hero goes alone, the mate is the zero value.
type Team struct{ Hero, Mate Traveller }
