package view

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
)

// A page with the shape menu.Seating always has the same items in the same order, so that a player who joins or leaves
// shifts nothing under another's cursor. These are their indices.
const (
	StartItem = iota
	BackItem
	RulesItem
	FirstCastItem // a tile for each character follows, and then the parts of each card

	// CastTiles is the number of characters to choose from.
	CastTiles = int(logic.Gekka-logic.Mofu) + 1
	// FirstCardItem is the first part of the first card.
	FirstCardItem = FirstCastItem + CastTiles
)

// These are the parts of a seat's card, each of which is an item. An item that a card has no use for is inert.
const (
	NamePart = iota // on an empty card, the invitation to join
	PortraitPart
	LeavePart
	GamePart // on an empty card, the button that adds a CPU
	DialPart
	TeamPart
	CardParts
)

// NoCursor is the cursor of a card whose player has none.
const NoCursor = -1

// CastItem returns the index of a character's tile.
func CastItem(c logic.Character) int { return FirstCastItem + int(c-logic.Mofu) }

// CastAt returns the character whose tile has the given index, if that is a tile.
func CastAt(item int) (c logic.Character, isTile bool) {
	if item < FirstCastItem || item >= FirstCardItem {
		return logic.AnyCharacter, false
	}
	return logic.Mofu + logic.Character(item-FirstCastItem), true
}

// CardItem returns the index of a part of a card.
func CardItem(card, part int) int { return FirstCardItem + card*CardParts + part }

// Lineup is who is about to play a match.
type Lineup struct {
	Cards [logic.MaxSeats]SeatCard
	Count int // the cards that are taken, which come first

	// Terms sums the rules up in a few short phrases. TermsKey names the button that opens them.
	Terms    []string
	TermsKey string
	Stage    logic.Stage // AnyStage in a boss fight, which is on its giant's stage
}

// SeatCard is what a card of a Lineup shows besides its items.
type SeatCard struct {
	Box       menu.Box
	Seat      int // the seat of the sofa that the card's person has, or -1 for a CPU or an empty card
	Character logic.Character
	Outfit    logic.Outfit
	Game      match.Game
	Dial      match.Dial
	Team      match.Team
	Build     *Build // the character's drop set and power; nil if the rules have none

	Cursor int  // the item under the cursor of the card's player, or NoCursor
	Opened bool // that cursor has opened the item's value

	Device  Device
	Caption string // says which keys a person has, or how strong a CPU is; may be empty
	Naming  bool   // the list of names lies over the card
	Ready   bool   // the person has pressed Start, and waits for the others
	// NeedsHelp draws attention to the handicap of a player who is outnumbered.
	NeedsHelp bool
	// Shortcut is the button that gives the card to a CPU, if there is one.
	Shortcut menu.Prompt
}

// Device is what a card's player presses buttons with.
type Device uint8

// These are the kinds of device.
const (
	PadDevice Device = iota
	KeysDevice
	CPUDevice
)

// CardOf returns where the card of the person at a seat of the sofa stands, if they have one.
func (l *Lineup) CardOf(seat int) (box menu.Box, found bool) {
	for _, card := range l.Cards[:l.Count] {
		if card.Seat == seat {
			return card.Box, true
		}
	}
	return menu.Box{}, false
}
