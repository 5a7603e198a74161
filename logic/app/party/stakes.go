package party

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// turn is the stakes of a match of an evening: its result goes into the evening, and it has no rematch.
type turn struct {
	play.Friendly
	roster   *seating.Roster
	entrants [2]int // the number in the evening of each seat's player
}

// Entrant implements play.Stakes.
func (t turn) Entrant(seat int) (seating.Side, bool) {
	return seating.Side{Player: t.roster.Evening().Entrant(t.entrants[seat]).Player, Seat: seating.NoSeat}, true
}

// MatchOver implements play.Stakes. Even a match between two CPUs is recorded.
func (t turn) MatchOver(p *play.Match) {
	result, entered := p.EnterResult()
	if !entered {
		return
	}

	winner, loser := p.WinnerAndLoser()
	step := people.Step{Match: result.ID, Dials: p.MoveDials()}
	step.Step = turns.Step{Winner: t.entrants[winner], Loser: t.entrants[loser]}
	next := t.roster.Evening().Clone()
	p.Shell.Report(next.Take(step))
	t.roster.KeepEvening(next)
	t.roster.Save()
}

// PrepareRematch implements play.Stakes. A match that has been won leads back to the evening.
func (turn) PrepareRematch(p *play.Match) bool {
	if p.MatchWinner() != 0 {
		p.Shell.Dismiss(p)
		return false
	}
	p.RenewDials()
	return true
}

// Results implements play.Stakes.
func (t turn) Results(p *play.Match, m *shell.MenuScene) *text.Phrase {
	t.Friendly.Results(p, m)
	m.Items[0].Label = p.Shell.Say(text.NextChallenger)
	return text.Back
}

// ResultsShortcut implements play.Stakes.
func (turn) ResultsShortcut(p *play.Match, in *input.Tick) bool {
	if !in.Pressed(logic.Next) {
		return false
	}
	p.Shell.Dismiss(p)
	return true
}
