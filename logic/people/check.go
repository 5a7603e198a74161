package people

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/turns"
)

// This file checks and completes a roster that was read from a file, which somebody may have edited.

var (
	errNegative = logic.Errorf("people.negative", "a count is below zero")
	errOffRoad  = logic.Errorf("people.off_road", "there is no such place in the adventure")
)

// Complete gives a default to each value that the roster's file has left out.
func (r *Roster) Complete() {
	for i := range r.People {
		person := &r.People[i]
		person.Complete()
		// Somebody who has since been renamed may hold the id that goes with this name.
		for seed := person.Name; person.ID == ""; seed += "'" {
			if r.Person(IDFromName(seed)) == nil {
				person.ID = IDFromName(seed)
			}
		}
	}
	for i := range r.People {
		for j := range r.People[i].Harder {
			rival := &r.People[i].Harder[j].Rival
			*rival = r.mainPlayer(*rival).AsRival()
		}
	}
	r.completeTeams()
	for i := range r.Evenings {
		evening := &r.Evenings[i]
		evening.ID = cmp.Or(evening.ID, ID(fmt.Sprint("evening-", i+1)))
		evening.Goal = cmp.Or(evening.Goal, DefaultGoal)
		for j := range evening.Entrants {
			evening.Entrants[j].Kit.Complete()
		}
	}
}

// Check says what is wrong with a roster.
func (r *Roster) Check() error {
	for i := range r.People {
		if err := r.checkPerson(i); err != nil {
			return InPerson(i, r.People[i].Name, err)
		}
	}
	for i := range r.Matches {
		if err := r.Matches[i].check(); err != nil {
			return InMatch(i, err)
		}
	}
	for i := range r.Evenings {
		if err := r.Evenings[i].check(); err != nil {
			return InEvening(err)
		}
	}
	for _, tally := range r.EarlierTallies {
		if min(tally.Wins[0], tally.Wins[1]) < 0 {
			return errNegative
		}
	}
	return cmp.Or(r.checkTeams(), r.Guests.check())
}

// InPerson adds to an error which of a file's people it is about. The name is left out if it is no possible name.
func InPerson(index int, name string, err error) error {
	if CheckSpelling(name) == nil {
		err = logic.Errorf("in.name", "%s: %w", name, err)
	}
	return logic.Errorf("in.person", "person %d: %w", index+1, err)
}

// InMatch adds to an error which of a file's matches it is about.
func InMatch(index int, err error) error {
	return logic.Errorf("in.match", "match %d: %w", index+1, err)
}

// InEvening adds to an error that it is about an evening.
func InEvening(err error) error { return logic.Errorf("in.evening", "the evening: %w", err) }

func (r *Roster) checkPerson(index int) error {
	person := &r.People[index]
	before := Roster{People: r.People[:index]}
	if index >= maxStoredPeople {
		return errTooMany
	}
	if before.Person(person.ID) != nil {
		return errSameID
	}
	return cmp.Or(
		before.CheckName(person.Name),
		person.Check(),
		r.checkHarder(person.Harder),
		person.Earlier.check(),
		checkTrophies(person.Trophies),
		person.Losses.check(),
		person.check(),
	)
}

func (r *Roster) checkHarder(dials []HarderDial) error {
	for i, harder := range dials {
		sameRival := func(other HarderDial) bool { return other.Rival == harder.Rival }
		switch {
		case !harder.Dial.IsHarder():
			return logic.Errorf("records.harder", "a dial against a rival is 4 or 5")
		case r.isDeleted(harder.Rival.Person):
			return logic.Errorf("records.no_rival", "a dial is set against %q, which is nobody's id", harder.Rival.Person)
		case slices.ContainsFunc(dials[:i], sameRival):
			return logic.Errorf("records.two_dials", "two dials are set against one rival")
		}
	}
	return nil
}

func checkTrophies(trophies []Trophy) error {
	if slices.ContainsFunc(trophies, func(t Trophy) bool { return t.Entrants < 0 }) {
		return errNegative
	}
	return nil
}

func (r *Records) check() error {
	if min(slices.Min(r.Groups.Places[:]), r.Groups.TeamWins, r.Groups.TeamLosses) < 0 {
		return errNegative
	}
	for _, score := range slices.Concat(r.Against, r.Among) {
		if score.Wins < 0 || score.Losses < 0 {
			return errNegative
		}
	}
	for _, feat := range slices.Concat(r.Recent, r.Best) {
		if feat.Chain < 0 || feat.Points < 0 {
			return errNegative
		}
	}
	return nil
}

func (m *Match) check() error {
	if len(m.Sides) < match.MinVersusSeats || len(m.Sides) > logic.MaxSeats {
		return logic.Errorf("records.sides", "a match has %d to %d sides", match.MinVersusSeats, logic.MaxSeats)
	}
	if m.Offer != NoOffer && m.Offer != OfferPassed && m.Offer != OfferTaken {
		return logic.Errorf("records.offer", "an offer is %q or %q", OfferPassed, OfferTaken)
	}
	for i, side := range m.Sides {
		if side.Chain < 0 || side.Points < 0 || side.Rounds < 0 || side.Attack.Lines < 0 {
			return errNegative
		}
		if side.Team > match.Bolt {
			return logic.Errorf("records.team", "a team is %d or %d", int(match.Sun), int(match.Bolt))
		}
		if int(m.place(i)) > i+1 || i > 0 && m.place(i) < m.place(i-1) {
			return logic.Errorf("records.places", "the sides are not in the order of their places")
		}
	}
	return nil
}

func (e *Evening) check() error {
	if len(e.Entrants) > turns.MostEntrants || len(e.Steps) > maxSteps {
		return errTooLong
	}
	if e.Goal < 0 || e.Goal > turns.MaxGoal {
		return logic.Errorf("records.goal", "the goal is 1 to %d wins", turns.MaxGoal)
	}
	for i := range e.Entrants {
		if err := e.Entrants[i].Kit.Check(); err != nil {
			return err
		}
		if first := e.Number(e.Entrants[i].Player); first != i+1 {
			return logic.Errorf("records.same_entrant", "entrants %d and %d are the same player", first, i+1)
		}
	}
	for _, step := range e.Steps {
		if step.Dials == [2]match.Dial{} {
			continue
		}
		for _, dial := range step.Dials {
			if _, err := match.ParseDial(dial.String()); err != nil {
				return err
			}
		}
	}
	_, err := e.replay()
	return err
}

func (p *Progress) check() error {
	if min(p.EarlierDailies, p.GuestMatches) < 0 {
		return errNegative
	}
	return cmp.Or(p.Stars.check(), p.Journeys.check(), p.Katas.check(), p.Trends.check(), p.Wardrobe.check())
}

func (s Stars) check() error {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if s[name] > MostStars {
			return logic.Errorf("people.many_stars", "%q has more than %d stars", name, MostStars)
		}
	}
	return nil
}

func (j Journeys) check() error {
	for _, journey := range j {
		if err := journey.check(); err != nil {
			return err
		}
	}
	return nil
}

func (r Run) check() error {
	if r.From < 0 || r.At < r.From || int(r.At) > adventure.Length {
		return errOffRoad
	}
	if r.Continues < 0 || r.Ticks < 0 {
		return errNegative
	}
	return nil
}

func (t Trends) check() error {
	for _, trend := range t {
		negativeResult := slices.ContainsFunc(trend.Recent, func(result int64) bool { return result < 0 })
		if negativeResult || trend.Best < 0 || slices.Min(trend.Splits[:]) < 0 {
			return errNegative
		}
	}
	return nil
}
