package awards

import "rensa/logic"

// Award is what one seat is praised for.
type Award struct {
	Kind   Kind
	Figure int64
	// Most says that the figure is higher than that of every other seat. Any other award praises only the seat's own figure.
	// A boss fight ranks nobody, so there it is always false.
	Most bool
}

// leadMerit is what an award gains for being a lead. It outweighs all else, so that as many seats as can be are
// praised for one.
const leadMerit = 10_000

// A candidate is an award that a seat has earned, with how much it is to be preferred.
type candidate struct {
	Award
	merit int64
}

// Awards gives each seat an award of a different kind. Of all the ways to do so, it takes that with the most merit.
func (f *Figures) Awards() [logic.MaxSeats]Award {
	var s search
	for seat := range f.seats {
		s.candidates = append(s.candidates, f.candidates(seat))
	}
	s.chooseFrom(0, 0)
	return s.best
}

// candidates lists the awards that a seat has earned.
func (f *Figures) candidates(seat int) (earned []candidate) {
	for kind := range KindCount {
		m := &measures[kind]
		figure := m.figure(f, &f.counts[seat])
		if !m.appliesTo(f.games[seat]) || figure < m.least || m.versusOnly && f.fight {
			continue
		}

		// An award is worth more the nearer its figure is to the best, so that a seat is praised for what it does well.
		rival, fair := f.bestOfOthers(seat, m)
		percentOfBest := 100 * figure / max(figure, rival, 1)
		c := candidate{Award: Award{Kind: kind, Figure: figure}, merit: m.appeal * (50 + percentOfBest)}
		if fair && figure > rival {
			c.Most = !f.fight
			c.merit += leadMerit
		}
		earned = append(earned, c)
	}
	return earned
}

// bestOfOthers returns the highest figure among the other seats that can be held against a seat's. It also reports
// whether it would be fair to name a leader, which takes at least one other seat, and the same unit for all.
func (f *Figures) bestOfOthers(seat int, m *measure) (best int64, fair bool) {
	var anyCompared, unitsDiffer bool
	for other := range logic.FirstSeats(f.seats).Without(seat).All() {
		switch {
		case !m.appliesTo(f.games[other]):
		case m.ownUnit && f.games[other] != f.games[seat]:
			unitsDiffer = true
		default:
			anyCompared = true
			best = max(best, m.figure(f, &f.counts[other]))
		}
	}
	return best, anyCompared && !unitsDiffer
}

// A search tries every way to give each seat one of its candidates, with no kind given twice.
type search struct {
	candidates [][]candidate // for each seat
	given      [KindCount]bool
	chosen     [logic.MaxSeats]Award
	best       [logic.MaxSeats]Award
	bestMerit  int64
}

// chooseFrom chooses for a seat and those after it. The merit is that of the awards of the seats before it.
func (s *search) chooseFrom(seat int, merit int64) {
	if seat == len(s.candidates) {
		if merit > s.bestMerit {
			s.best = s.chosen
			s.bestMerit = merit
		}
		return
	}

	for _, c := range s.candidates[seat] {
		if s.given[c.Kind] {
			continue
		}
		s.given[c.Kind] = true
		s.chosen[seat] = c.Award
		s.chooseFrom(seat+1, merit+c.merit)
		s.given[c.Kind] = false
	}
}
