package people

import (
	"slices"

	"rensa/logic/match"
	"rensa/logic/turns"
)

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
	present := r.Evening().Reopened()
	next := present.Clone()
	last := next.LastResult()
	undone := next.Steps[last]
	changes := []Change{{Strike: undone.Match}}
	struck := r.match(undone.Match)
	next.turnBack(struck.Turned)
	if undone.Dials != [2]match.Dial{} && struck.IsDuel() {
		turned := turnsOfVersion1(struck.players(), undone.Dials)
		next.turnBack(turned)
		changes = append(changes, r.turningBack(turned))
	}

	next.Steps = next.Steps[:last]
	for _, step := range present.Steps[last+1:] {
		_ = next.Take(step) // A join that no longer finds a place is dropped.
	}
	return append(changes, r.Keeping(next, id))
}

// turnBack restores the dials of the guests and CPUs of an evening, except any that has been set by hand since.
func (e *Evening) turnBack(turned []DialTurn) {
	for _, turn := range slices.Backward(turned) {
		number := e.Number(turn.Player)
		if turn.Player.Person != Guest || number == turns.Nobody {
			continue
		}
		if kit := &e.Entrant(number).Kit; kit.Dial == turn.Now {
			kit.Dial = turn.Was
		}
	}
}

// turningBack returns the change that restores people's own dials, except any that has been set by hand since.
func (r *Roster) turningBack(turned []DialTurn) Change {
	var back TurnDials
	for _, turn := range turned {
		if person := r.Person(turn.Player.Person); person != nil && person.Dial == turn.Now {
			back.Turns = append(back.Turns, DialTurn{Player: turn.Player, Was: turn.Now, Now: turn.Was})
		}
	}
	return Change{TurnDials: &back}
}

// turnsOfVersion1 works out what a result did to the dials, if it comes from version 1 of the file. That holds only
// the winner's and the loser's dial from before the match.
func turnsOfVersion1(players [2]Player, before [2]match.Dial) []DialTurn {
	if before[1].Help() < match.MostHelp.Help() {
		return []DialTurn{{Player: players[1], Was: before[1], Now: before[1].Turned(-1)}}
	}
	return []DialTurn{{Player: players[0], Was: before[0], Now: before[0].Turned(1)}}
}
