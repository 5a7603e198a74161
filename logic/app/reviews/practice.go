package reviews

import (
	"cmp"

	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// addPractise adds the button that opens a lesson or a drill. While the cursor is on it, Fuku says which.
func (r *reviewer) addPractise(m *shell.MenuScene) *menu.Item {
	kind := r.weakness()
	game := r.timeline.shown.FrontGame(r.seat)
	pupil, isReviewed := r.pupil()
	title := r.links.PracticeFor(kind, game, pupil)
	item := m.Button(text.PractiseThis, func() { r.links.Practise(kind, game, pupil) })
	item.Disabled = title == ""
	if m.Cursor == practiseItem && title != "" {
		r.page.Speech = view.Speech{
			Title: m.Shell.Say(text.CauseName(kind)),
			Words: m.Shell.Say(text.PracticeOffer, title),
		}
		if !isReviewed {
			roster := r.seats.Roster
			name := roster.PlayerName(people.Player{Person: roster.Soloist()})
			r.page.Speech.Words = m.Shell.Say(text.PracticeOfferTo, title, name)
		}
	}
	return item
}

// pupil returns the seat on the sofa of whoever is to practise. That is the player whose review it is, if they are on
// the sofa, and otherwise whoever plays alone.
func (r *reviewer) pupil() (sofaSeat int, isReviewed bool) {
	roster := r.seats.Roster
	setup := &r.recorded.Setup
	reviewed := &setup.Seats[r.seat]
	if reviewed.Who != match.Human {
		return roster.SoloSeat(), false
	}
	if reviewed.Name != "" {
		person := cmp.Or(roster.IDOf(reviewed.Name), roster.IDOf(roster.PresentName(reviewed.Name)))
		if seat, found := roster.SofaSeatOf(person); found {
			return seat, true
		}
		return roster.SoloSeat(), false
	}

	// A guest has no name, and is known only by the seat that they played from.
	if seat := roster.Sides(setup)[r.seat]; seat.IsGuest() {
		return seat.Seat, true
	}
	return roster.SoloSeat(), false
}

// weakness is what there is to practise: the fault at the cursor, or else the cause of the loss, or else the
// costliest fault.
func (r *reviewer) weakness() cause.Kind {
	if !r.ready {
		return cause.None
	}
	side := r.side()
	if r.point != noPoint {
		if moment := r.points[r.point].moment; moment != nil && !moment.Kind.Good() {
			return moment.Kind.Practise
		}
	}
	switch {
	case side.Cause != nil:
		return side.Cause.Kind
	case len(side.Moments) > 0:
		return side.Moments[0].Kind.Practise
	default:
		return cause.None
	}
}
