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
	entrants []int // the number in the evening of each seat's player
}

// Entrant implements play.Stakes.
func (t turn) Entrant(seat int) (seating.Side, bool) {
	if seat >= len(t.entrants) {
		return seating.Side{}, false
	}
	return seating.Side{Player: t.roster.Evening().Entrant(t.entrants[seat]).Player, Seat: seating.NoSeat}, true
}

// MatchOver implements play.Stakes. Even a match between CPUs is recorded.
func (t turn) MatchOver(p *play.Match) {
	result, entered := p.EnterResult()
	if !entered {
		return
	}
	p.FollowResult(result.ID)

	step := people.Step{Step: turns.Decided(t.entrants, p.Tally.Places()), Match: result.ID}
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
	switch state := t.roster.Evening().State(); {
	case state.Over():
		m.Items[0].Label = p.Shell.Say(text.ToTheTrophy)
	case state.Format == turns.WinnerStays:
		m.Items[0].Label = p.Shell.Say(text.NextChallenger)
	default:
		m.Items[0].Label = p.Shell.Say(text.ToTheNextMatch)
	}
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
