package netplay

import (
	"cmp"
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
)

// Card is what a player brings to the lobby.
type Card struct {
	Name string     `json:"name"`
	Who  match.Who  `json:"who"`
	Game match.Game `json:"game"`
	Kit  people.Kit `json:"kit"`
}

// Dress puts the card's player in a seat: their name, looks and handling, but no handicap.
func (c *Card) Dress(seat *match.Seat) {
	seat.Name, seat.Who, seat.Character = c.Name, c.Who, cmp.Or(seat.Character, c.Who.Style(), c.Kit.Character)
	if c.Who == match.Human {
		c.Kit.Fit(&seat.Rules)
	}
}

// FixedTerms are those of a host who has chosen all but the players.
func FixedTerms(setup match.Setup) func([logic.MaxSeats]Card) match.Setup {
	return func(cards [logic.MaxSeats]Card) match.Setup {
		dressed := setup
		for seat := range dressed.Boards() {
			cards[seat].Dress(&dressed.Seats[seat])
		}
		return dressed
	}
}

// Alone is the set-up from which a side makes its player. Whatever the host has written, it seats nobody here.
func Alone(setup *match.Setup, seat int, who match.Who) *match.Setup {
	own := *setup
	for other := range own.Boards() {
		own.Seats[other].Who = match.Remote
	}
	own.Seats[seat].Who = who
	return &own
}

// Tidy makes a name from another program fit to show: one short line, with nothing that steers a terminal.
func Tidy(name string) string { return tidy(name, people.MaxNameLength) }

func tidy(words string, limit int) string {
	words, _ = logic.FitName(strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, words)), limit)
	return strings.TrimSpace(words) // the cut can fall after a space
}
