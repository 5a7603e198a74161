package versus

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// Mode is a way to play that the set-up can be opened for. Each has its own cards, so that playing one leaves the
// others as they were. The rounds to win, the stage and the players' kits are the same in all.
type Mode struct {
	title   *text.Phrase
	topic   text.Topic   // the page of "How to play" that explains the mode; zero for the plain one
	offered []match.Game // the games that a card can have
	fever   bool         // Rensa is played with fever
	// together says that the cards are one team against a giant, and not rivals.
	together bool

	// These members point to where the choices for each seat are kept.
	players *[logic.MaxSeats]match.Who
	games   *[logic.MaxSeats]match.Game
	teams   *[logic.MaxSeats]match.Team

	memory
}

// PlainMode returns the mode of "Versus" and "Versus CPU", in which every game and every rule set can be chosen.
func PlainMode(seats *seating.Seats) *Mode {
	choice := &seats.Settings.Versus
	mode := &Mode{
		title:   text.Versus,
		offered: match.Games(match.Versus),
		players: &choice.Friends,
		games:   &choice.Games,
		teams:   &choice.Teams,
	}
	mode.memory = newMemory(seats, mode.games)
	return mode
}

// FeverMode returns the mode of Fever, in which a card may also play Blocks.
func FeverMode(seats *seating.Seats) *Mode {
	mode := partyMode(seats, text.FeverTile, &seats.Settings.Party.FeverGames)
	mode.offered = settings.FeverGames
	mode.fever = true
	mode.topic = text.TopicGauge
	return mode
}

// SwapMode returns the mode in which every card plays Swap.
func SwapMode(seats *seating.Seats) *Mode {
	var games [logic.MaxSeats]match.Game
	for seat := range games {
		games[seat] = match.Swap
	}
	mode := partyMode(seats, text.SwapTile, &games)
	mode.offered = []match.Game{match.Swap}
	mode.topic = text.TopicSwap
	return mode
}

// partyMode returns a mode of the Party page. Its teams last until the program ends.
func partyMode(seats *seating.Seats, title *text.Phrase, games *[logic.MaxSeats]match.Game) *Mode {
	return &Mode{
		title:   title,
		players: &seats.Settings.Party.Players,
		games:   games,
		teams:   new([logic.MaxSeats]match.Team),
		memory:  newMemory(seats, games),
	}
}

// isPlain reports whether the mode is that of "Versus" and "Versus CPU", and not one of the Party page.
func (m *Mode) isPlain() bool { return m.title == text.Versus }
