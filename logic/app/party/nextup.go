package party

import (
	"slices"

	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// nextUp returns the entrants of the next match, by board. Three or four stand in the order of their pads, so that a
// family who all play keep their numbers and colours.
func (s *Screen) nextUp(state *turns.State) []int {
	next, _ := state.Next()
	if len(next) > turns.LeastSeats {
		slices.SortStableFunc(next, func(a, b int) int { return s.padSeat(a) - s.padSeat(b) })
	}
	return next
}

// addNextUp shows a card for each player of the next match, and reports whether there are devices for all of them.
func (s *Screen) addNextUp(m *shell.MenuScene, state *turns.State) (ready bool) {
	next := s.nextUp(state)
	setup, sides := s.nextSetup(next)
	sharing := s.Seats.Share(sides[:len(next)])
	view.EveningOf(&m.Menu).Heading = s.heading(state)
	for seat, number := range next {
		setup.Seats[seat].Character = s.character(number)
		setup.Seats[seat].Outfit = s.roster.Outfit(sides[seat].Player, s.character(number))
	}

	for seat, number := range next {
		who := s.entrant(number)
		who.Seat = seat + 1
		who.Outfit = setup.Outfits()[seat]

		card := s.card(who, setup.Seats[seat])
		card.Box = nextUpBox(seat, len(next))
		s.showGrip(&card, sides[seat], sharing.Grips[seat])
		if state.FillsIn(number) {
			card.Tag = s.Shell.Say(text.FillsIn)
		}
		view.EveningOf(&m.Menu).Cards = append(view.EveningOf(&m.Menu).Cards, card)
	}

	if !sharing.Enough {
		m.Note = s.Seats.ShareNote(sides[:len(next)])
	} else if slices.ContainsFunc(next, state.FillsIn) {
		m.Note = s.Shell.Say(text.FillsInNote)
	}
	return sharing.Enough
}

// heading says what kind of match is next.
func (s *Screen) heading(state *turns.State) string {
	goingOn := text.Number(state.GoingOn())
	switch {
	case state.Format != turns.Knockout:
		return s.Shell.Say(text.NextUp)
	case state.IsFinal():
		return s.Shell.Say(text.FinalUp)
	case state.IsPlayOff():
		return s.Shell.Say(text.PlayOffUp, goingOn)
	case state.InPairs():
		return s.Shell.Say(text.NextUp)
	}
	return s.Shell.Say(text.HeatUp, goingOn)
}

// nextUpBox places a seat's card. Two cards are tall, four stand in a square, and a third stands under the first two.
func nextUpBox(seat, seats int) menu.Box {
	const across = view.EntrantCardWidth + view.EntrantCardGap
	box := view.NextUpBox
	box.W = view.EntrantCardWidth
	box.X += across * int32(seat%2)
	if seats == turns.LeastSeats {
		return box
	}

	box.H = view.EntrantCardHeight
	box.Y += (view.EntrantCardHeight + view.EntrantCardGap) * int32(seat/2)
	if aloneInRow := seat == 2 && seats == 3; aloneInRow {
		box.X += across / 2
	}
	return box
}

func (s *Screen) card(who view.Entrant, seat match.Seat) view.EntrantCard {
	seat.Character = who.Character
	return view.EntrantCard{
		Entrant:  who,
		Game:     seat.Rules.Game,
		GameName: s.Shell.GameName(seat.Rules.Game),
		Dial:     seat.Dial,
		DialName: widgets.DialName(s.Shell, seat.Dial),
		Build:    widgets.BuildOf(s.Shell, seat),
	}
}

// showGrip puts on a card what its player holds in the next match.
func (s *Screen) showGrip(card *view.EntrantCard, side seating.Side, grip seating.Grip) {
	card.DeviceName = s.Seats.DeviceLabel(grip)
	card.Urgent = grip.Borrowed || grip.Lacking()
	switch slot := s.Seats.GripSlot(grip); {
	case side.Who != match.Human:
		card.Device = view.CPUDevice
		card.DeviceName = s.Shell.Say(text.CPUEntrant)
	case slot >= 0 && slot < input.FirstPad:
		card.Device = view.KeysDevice
	default:
		card.Device = view.PadDevice
	}
}
