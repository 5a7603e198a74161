package app

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/widgets"
)

// newVersusTerms returns the terms that the settings hold.
func newVersusTerms(seats *seating.Seats, book widgets.Rulebook) *widgets.VersusTerms {
	return &widgets.VersusTerms{Shell: seats.Shell, Seats: seats, Settings: seats.Settings, Book: book}
}
