package play

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
)

// puyosPerLine is roughly how many garbage puyos do the harm of one line of garbage in Blocks.
const puyosPerLine = 4

// offer is one step for one seat's dial.
type offer struct {
	seat     int
	from, to match.Dial
}

// addOffer adds to the results a button that turns a dial by a step, if the last matches were one-sided.
// Once that has been pressed, the page's note says what has changed.
func (m *Match) addOffer(page *shell.MenuScene) {
	result, recorded := m.Seats.Roster.FindMatch(m.followed)
	if !recorded {
		return
	}
	if result.Offer == people.OfferTaken {
		page.Note = m.sayTaken(result.Turned)
		return
	}
	step, found := m.findOffer()
	if !found {
		return
	}

	if result.Offer == people.NoOffer {
		m.noteOffer(people.OfferPassed)
	}
	button := page.Button(text.OfferButton, func() {
		m.setDial(m.followed, step.seat, step.to)
		m.noteOffer(people.OfferTaken)
	})
	button.Note = m.Shell.Say(m.offerWords(step), m.Names[step.seat], m.Shell.Say(text.DialSteps[step.to]))
}

func (m *Match) noteOffer(state people.OfferState) {
	m.Seats.Roster.Commit(people.Change{NoteOffer: &people.NoteOffer{Match: m.followed, State: state}})
	m.Seats.Roster.Save()
}

// findOffer chooses the step to offer. Among several players it helps the one who attacked least, or holds back the one
// who attacked most.
func (m *Match) findOffer() (step offer, found bool) {
	imbalance := m.Seats.Roster.ImbalanceAt(m.followed)
	if !imbalance.Exists() {
		return offer{}, false
	}

	outcome := m.outcome()
	outcome.Losers = m.seatsOf(imbalance.Outplayed)
	rivals := outcome.Winners
	if loser, anybody := outcome.Losers.First(); anybody {
		rivals = logic.FirstSeats(m.Setup.Boards()) &^ m.Setup.Mates(loser)
	}
	levelling := outcome.Offered(rivals)
	if levelling.Seats == 0 {
		return offer{}, false
	}

	weakestFirst := slices.SortedStableFunc(levelling.Seats.All(), m.compareStrength)
	seat := weakestFirst[0]
	if outcome.Winners.Has(seat) {
		seat = weakestFirst[len(weakestFirst)-1]
	}
	from := outcome.Dials[seat]
	return offer{seat: seat, from: from, to: from.Turned(levelling.Steps)}, true
}

// seatsOf returns the seats at which the given players sit.
func (m *Match) seatsOf(players []people.Player) (seats logic.SeatSet) {
	for seat := range m.Setup.Boards() {
		if slices.Contains(players, m.Sides[seat].Player) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// compareStrength orders two seats by the garbage that they made in the match, and then by their scores.
func (m *Match) compareStrength(a, b int) int {
	made := func(seat int) int64 {
		if m.Setup.Seats[seat].Rules.Game == match.Tetro {
			return m.Tally.Seats[seat].Made * puyosPerLine
		}
		return m.Tally.Seats[seat].Made
	}
	return cmp.Or(cmp.Compare(made(a), made(b)), cmp.Compare(m.Tally.Seats[a].Score, m.Tally.Seats[b].Score))
}

// offerWords returns the sentence that says what a step would do.
func (m *Match) offerWords(step offer) *text.Phrase {
	helps := step.to.Help() > step.from.Help()
	races := m.Game().Info().Races
	switch {
	case step.to == match.Little:
		return text.OfferLittle
	case step.from == match.Little:
		return text.OfferFullGame
	case races && helps:
		return text.OfferNearerGoal
	case races:
		return text.OfferDeeperGoal
	case helps:
		return text.OfferStronger
	}
	return text.OfferWeaker
}

// sayTaken says whose dial an offer has turned, and to what. The offer's is the last of the result's turns.
func (m *Match) sayTaken(turned []people.DialTurn) string {
	if len(turned) == 0 {
		return ""
	}
	last := turned[len(turned)-1]
	for seat := range m.seatsOf([]people.Player{last.Player}).All() {
		dial := m.Seats.Roster.Dial(m.Sides[seat], seating.Rivals(m.Setup, m.Sides, seat))
		// Two CPUs of one level are the same player, so the dial tells them apart.
		if dial != m.Setup.Seats[seat].Dial {
			return m.Shell.Say(text.OfferTaken, m.Names[seat], m.Shell.Say(text.DialSteps[dial]))
		}
	}
	return ""
}
