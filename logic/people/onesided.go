package people

import (
	"slices"

	"rensa/logic/match"
)

// This file finds runs of one-sided matches, after which the results offer a step of the dial.

// oneSidedRun is how many one-sided matches in a row lead to an offer.
const oneSidedRun = 3

// routRatio says when a side was outplayed: the winner took at least this many rounds for each of theirs.
const routRatio = 4

// OfferState says what became of an offer.
type OfferState string

// An offer counts as passed over from the moment that it is shown, until it is taken.
const (
	NoOffer     OfferState = ""
	OfferPassed OfferState = "passed"
	OfferTaken  OfferState = "taken"
)

// NoteOffer notes what became of the offer that followed a match.
type NoteOffer struct {
	Match ID         `json:"match"`
	State OfferState `json:"state"`
}

func (r *Roster) noteOffer(c NoteOffer) {
	if m := r.match(c.Match); m != nil && (c.State == OfferPassed || c.State == OfferTaken) {
		m.Offer = c.State
	}
}

// Imbalance is who was on either end of each of a run of one-sided matches.
type Imbalance struct {
	// Outplayed came last each time, with hardly a round won.
	Outplayed []Player
	// Unbeaten won each time, and left every rival hardly a round.
	Unbeaten []Player
}

// Exists reports whether anybody was outplayed or unbeaten.
func (i Imbalance) Exists() bool { return len(i.Outplayed)+len(i.Unbeaten) > 0 }

// ImbalanceAt looks at a match and at those before it that the same players played that day, in the same teams. If the
// last three were one-sided, it says for whom. It says nothing if an earlier match of the run had an offer that was
// passed over.
func (r *Roster) ImbalanceAt(id ID) (found Imbalance) {
	var common Imbalance
	for length, m := range r.seriesUpTo(id) {
		if length == 0 {
			common = m.imbalance()
		} else {
			common = common.shared(m.imbalance())
		}
		if !common.Exists() {
			break
		}
		if length > 0 && m.Offer == OfferPassed {
			return Imbalance{}
		}
		if length+1 == oneSidedRun {
			found = common
		}
	}
	return found
}

// seriesUpTo returns a match and the day's earlier matches between the same players, the newest first.
func (r *Roster) seriesUpTo(id ID) (series []*Match) {
	for i := range slices.Backward(r.Matches) {
		m := &r.Matches[i]
		if m.ID == id || len(series) > 0 && m.Date == series[0].Date && m.hasSameTeams(series[0]) {
			series = append(series, m)
		}
	}
	return series
}

// hasSameTeams reports whether two matches had the same players with the same mates, in whichever seats.
func (m *Match) hasSameTeams(other *Match) bool {
	return slices.EqualFunc(m.teams(), other.teams(), slices.Equal)
}

// teams returns the team of each side, all sorted. A side without mates is a team of one.
func (m *Match) teams() [][]Player {
	teams := make([][]Player, len(m.Sides))
	for side := range m.Sides {
		for other := range m.Sides {
			if m.areMates(side, other) {
				teams[side] = append(teams[side], m.Sides[other].Player)
			}
		}
		slices.SortFunc(teams[side], comparePlayers)
	}
	slices.SortFunc(teams, func(a, b []Player) int { return slices.CompareFunc(a, b, comparePlayers) })
	return teams
}

// imbalance says for whom one match was one-sided. A CPU is never counted as outplayed, as nobody need help it.
func (m *Match) imbalance() (found Imbalance) {
	lastPlace := m.place(len(m.Sides) - 1)
	var winners []Player
	contested := false
	for i, side := range m.Sides {
		switch {
		case m.place(i) == 1:
			winners = append(winners, side.Player)
		case side.Rounds*routRatio > m.Sides[0].Rounds:
			contested = true
		case m.place(i) == lastPlace && side.Who == match.Human:
			found.Outplayed = append(found.Outplayed, side.Player)
		}
	}

	beatHuman := slices.ContainsFunc(m.Sides[len(winners):], func(s Side) bool { return s.Who == match.Human })
	if beatHuman && !contested {
		found.Unbeaten = winners
	}
	return found
}

// shared returns the players who have the same part in both.
func (i Imbalance) shared(other Imbalance) Imbalance {
	inBoth := func(some, others []Player) (both []Player) {
		for _, player := range some {
			if slices.Contains(others, player) {
				both = append(both, player)
			}
		}
		return both
	}
	return Imbalance{Outplayed: inBoth(i.Outplayed, other.Outplayed), Unbeaten: inBoth(i.Unbeaten, other.Unbeaten)}
}
