package netplay

import (
	"cmp"
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
)

// Card is what a player chooses for themselves in the lobby.
type Card struct {
	Name string      `json:"name"`
	Who  match.Who   `json:"who"`
	Game match.Game  `json:"game"`
	Kit  loadout.Kit `json:"kit"`
}

// applyTo puts the card's player in a seat, with their name, character and handling, but not their handicap.
func (c *Card) applyTo(seat *match.Seat) {
	seat.Name = c.Name
	seat.Who = c.Who
	if c.Who == match.Human {
		c.Kit.Fit(&seat.Rules)
	} else {
		// Only a person chooses the kit's character, so only a person plays with its drop set and power.
		seat.SettleBuild()
	}
	seat.Character = cmp.Or(seat.Character, c.Who.Style(), c.Kit.Character)
}

// FixedTerms returns a Config.Terms for a host who has chosen the whole set-up, apart from who plays.
func FixedTerms(setup match.Setup) func([logic.MaxSeats]Card) match.Setup {
	return func(cards [logic.MaxSeats]Card) match.Setup {
		seated := setup
		for seat := range seated.Boards() {
			cards[seat].applyTo(&seated.Seats[seat])
		}
		return seated
	}
}

// Alone returns the set-up from which a side makes its own player. Every other seat is remote in it, so nothing
// that the host has written into the set-up can start a player on this computer.
func Alone(setup *match.Setup, seat int, who match.Who) *match.Setup {
	own := *setup
	for other := range own.Boards() {
		own.Seats[other].Who = match.Remote
	}
	own.Seats[seat].Who = who
	return &own
}

// Tidy makes a name from another program fit to show: one short line, with nothing that steers a terminal.
func Tidy(name string) string { return tidy(name, loadout.MaxNameLength) }

func tidy(words string, limit int) string {
	words = strings.TrimSpace(strings.Map(keepGraphic, words))
	words, _ = logic.FitName(words, limit)
	return strings.TrimSpace(words) // The cut can fall after a space.
}

// keepGraphic makes strings.Map drop every character that cannot be seen.
func keepGraphic(r rune) rune {
	if !unicode.IsGraphic(r) {
		return -1
	}
	return r
}
