package people

import (
	"slices"

	"rensa/logic"
	"rensa/logic/cause"
)

// MaxLosses is how many of a person's latest lost rounds keep their cause.
const MaxLosses = 20

// Loss is a round that somebody lost, with the cause that its review found.
type Loss struct {
	ID ID `json:"id"`
	// Match is the match that the round belongs to. It is empty if that is in nobody's records, as in the adventure.
	Match ID         `json:"match,omitempty"`
	Cause cause.Kind `json:"cause"`
}

// Losses are somebody's latest lost rounds, oldest first.
type Losses []Loss

// NoteLoss adds a lost round to those of a person.
type NoteLoss struct {
	Person ID `json:"person"`
	Loss
}

// noteLoss ignores a round whose match is not among the latest. A review takes a while, and the result may have been
// taken back meanwhile.
func (r *Roster) noteLoss(c NoteLoss) {
	person := r.Person(c.Person)
	if person == nil || c.check() != nil || c.Match != "" && !r.hasMatch(c.Match) {
		return
	}
	if slices.ContainsFunc(person.Losses, func(l Loss) bool { return l.ID == c.ID }) {
		return
	}
	dropped := max(len(person.Losses)+1-MaxLosses, 0)
	person.Losses = slices.Concat(person.Losses[dropped:], Losses{c.Loss})
}

// strikeLosses takes back the lost rounds of a match.
func (r *Roster) strikeLosses(match ID) {
	for i := range r.People {
		person := &r.People[i]
		person.Losses = slices.DeleteFunc(slices.Clone(person.Losses), func(l Loss) bool { return l.Match == match })
	}
}

// Commonest returns the cause that the most rounds were lost to, and their number. Of causes that tie it takes the
// one that came last. Without any rounds it returns cause.None.
func (l Losses) Commonest() (kind cause.Kind, rounds int) {
	counts := map[cause.Kind]int{}
	for _, loss := range l {
		counts[loss.Cause]++
		if counts[loss.Cause] >= rounds {
			kind = loss.Cause
			rounds = counts[kind]
		}
	}
	return kind, rounds
}

func (l Losses) check() error {
	if len(l) > MaxLosses {
		return logic.Errorf("losses.too_many", "at most %d lost rounds are kept", MaxLosses)
	}
	for _, loss := range l {
		if err := loss.check(); err != nil {
			return err
		}
	}
	return nil
}

func (l Loss) check() error {
	if !slices.Contains(cause.All(), l.Cause) {
		return logic.Errorf("losses.unknown_cause", "%q is no cause of a loss", string(l.Cause))
	}
	return nil
}
