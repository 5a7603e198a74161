package view

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// Build is the drop set and the power that a character has under Fever, as a card shows them.
type Build struct {
	puyo.Build
	PowerWords string // such as "Power 115%"
}

// Builds has the build of each card of a page with the shape menu.Cards, by the card's seat. An entry is nil if the
// card shows none.
type Builds [logic.MaxSeats]*Build
