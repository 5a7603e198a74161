package rewards

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/people"
)

// Standing is where somebody stands with the rewards.
type Standing struct {
	Counts   Counts
	Wardrobe people.Wardrobe
	// Character is the one whose coats come first. When it has them all, those of the next in the cast follow.
	Character logic.Character
}

// StandingOf returns the standing of a person, or of the guests, who play a character.
func StandingOf(roster *people.Roster, id people.ID, who logic.Character) Standing {
	return Standing{Counts: CountsOf(roster, id), Wardrobe: roster.ProgressOf(id).Wardrobe, Character: who}
}

// Due returns the prizes whose goals have been reached, and which have not been given yet.
func (s Standing) Due() []Prize {
	return slices.DeleteFunc(s.Open(), func(p Prize) bool { return !s.hasReached(p.Goal) })
}

// Next returns the first of the open prizes whose goal is still to be reached, if there is one.
func (s Standing) Next(preferred ...Measure) (next Prize, found bool) {
	for _, prize := range s.Open(preferred...) {
		if !s.hasReached(prize.Goal) {
			return prize, true
		}
	}
	return Prize{}, false
}

// Open returns all prizes that have not been given, in the order in which they are likely to come: those that are due,
// those of the preferred measures, and then the rest, each with the nearest first. Their coats are those that they would
// give in that order. If no measure is preferred, those that have been begun are.
func (s Standing) Open(preferred ...Measure) []Prize {
	if len(preferred) == 0 {
		preferred = s.begunMeasures()
	}
	group := func(p Prize) int {
		if s.hasReached(p.Goal) || slices.Contains(preferred, p.Measure) {
			return 0
		}
		return 1
	}

	rows := slices.DeleteFunc(slices.Clone(prizes), s.isGiven)
	slices.SortStableFunc(rows, func(a, b Prize) int {
		return cmp.Or(cmp.Compare(group(a), group(b)), cmp.Compare(s.effortLeft(a.Goal), s.effortLeft(b.Goal)))
	})
	return s.nameCoats(rows)
}

// begunMeasures lists the measures whose count is above zero. For somebody who has done nothing yet, it lists the stars.
func (s Standing) begunMeasures() (begun []Measure) {
	for measure := range MeasureCount {
		if s.Counts[measure] > 0 {
			begun = append(begun, measure)
		}
	}
	if begun == nil {
		return []Measure{Stars}
	}
	return begun
}

func (s Standing) isGiven(row Prize) bool {
	if row.Reward != nextCoat {
		return s.Wardrobe.Has(row.Reward)
	}
	name := row.GoalName()
	isForRow := func(gift people.Gift) bool { return gift.For == name }
	return slices.ContainsFunc(s.Wardrobe.Given, isForRow) || len(s.coatsLeft()) == 0
}

func (s Standing) hasReached(goal Goal) bool { return s.Counts[goal.Measure] >= goal.Count }

// effortLeft is roughly the minutes of play that a goal is away.
func (s Standing) effortLeft(goal Goal) int {
	return max(goal.Count-s.Counts[goal.Measure], 0) * efforts[goal.Measure]
}

// nameCoats gives each row with a coat the next that is left. If the coats run out, as they may after two running
// copies of the game have each given one for the same goal, the later of those rows are dropped.
func (s Standing) nameCoats(rows []Prize) (named []Prize) {
	coats := s.coatsLeft()
	for _, row := range rows {
		if row.Reward == nextCoat {
			if len(coats) == 0 {
				continue
			}
			row.Reward = coats[0]
			coats = coats[1:]
		}
		named = append(named, row)
	}
	return named
}

// coatsLeft lists the coats that have not been given, in the order in which they will be.
func (s Standing) coatsLeft() (coats []logic.Reward) {
	who := max(s.Character, logic.Mofu)
	for range logic.Gekka {
		coats = append(coats, logic.EarnedCoats(who)...)
		who = who%logic.Gekka + 1
	}
	return slices.DeleteFunc(coats, s.Wardrobe.Has)
}

// Giving returns the change that gives prizes to a person, or to the guests.
func Giving(id people.ID, due []Prize) people.Change {
	give := &people.Give{Person: id}
	for _, prize := range due {
		give.Gifts = append(give.Gifts, people.Gift{Reward: prize.Reward, For: prize.GoalName()})
	}
	return people.Change{Give: give}
}
