package people

import "rensa/logic/match"

// MovedDials returns the winner's dial and the loser's as they are after a match that adjusts them. The loser gets a
// step more help, or if there is no more to get, the winner a step less.
func MovedDials(dials [2]match.Dial) [2]match.Dial {
	if dials[1].Help() < match.MostHelp.Help() {
		dials[1] = dials[1].Turned(-1)
	} else {
		dials[0] = dials[0].Turned(1)
	}
	return dials
}

// CanUndo reports whether the present evening has a last result that is still among the roster's matches.
func (r *Roster) CanUndo() bool {
	evening := r.Evening()
	if evening == nil || evening.LastResult() < 0 {
		return false
	}
	return r.hasMatch(evening.Steps[evening.LastResult()].Match)
}

// Undoing returns the changes that take back the present evening's last result, with all that
// followed from it. The id is that of the evening's new state.
func (r *Roster) Undoing(id ID) []Change {
	if !r.CanUndo() {
		return nil
	}
	next := r.Evening().Clone()
	last := next.LastResult()
	undone := next.Steps[last]
	changes := []Change{{Strike: undone.Match}}
	if undone.Dials != [2]match.Dial{} {
		changes = append(changes, r.restoreDials(next, undone)...)
	}

	next.Steps = next.Steps[:last]
	for _, step := range r.Evening().Steps[last+1:] {
		_ = next.Take(step) // A join that no longer finds a place is dropped.
	}
	return append(changes, r.Keeping(next, id))
}

// restoreDials moves back the dial that a result moved, unless it has been set by hand since. A guest's or a CPU's dial
// is altered in the evening itself. For a person's dial, it returns a change.
func (r *Roster) restoreDials(evening *Evening, result Step) (changes []Change) {
	moved := MovedDials(result.Dials)
	for side, number := range [2]int{result.Winner, result.Loser} {
		entrant := evening.Entrant(number)
		person := r.Person(entrant.Person)
		switch {
		case person == nil && entrant.Kit.Dial == moved[side]:
			entrant.Kit.Dial = result.Dials[side]
		case person != nil && person.Dial == moved[side]:
			restored := person.Kit
			restored.Dial = result.Dials[side]
			changes = append(changes, Change{EditKit: &EditKit{Person: person.ID, Was: person.Kit, Now: restored}})
		}
	}
	return changes
}
