package campaign

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// starTicks is the time from one star's appearing to the next.
const starTicks = 20

// verdict returns the meeting's goals as they stand after a win. Stars from earlier wins are there at once, and those
// of this one appear in turn.
func (e *encounter) verdict() *view.Verdict {
	verdict := &view.Verdict{Heroes: e.figures, Rival: rivalFigure(e.meeting.Step, e.figures)}
	var showsAt int32
	for i := range e.meeting.Goals() {
		goal := view.JudgedGoal{Reached: e.reached[i], New: e.earned.Has(i) && !e.held.Has(i)}
		goal.Words = goalWords(e.roadMap.Shell, e.meeting, i)
		goal.Earned = e.earned.Has(i) || e.held.Has(i)
		if e.earned.Has(i) {
			showsAt += starTicks
			goal.ShowsAt = showsAt
		}
		verdict.Goals = append(verdict.Goals, goal)
	}
	return verdict
}

// showVerdict shows the stars of a win over the boards. Its main button and Back both call then.
// The match is nil in a sample, which has none.
func (e *encounter) showVerdict(verdict *view.Verdict, won *play.Match, then func()) {
	sh := e.roadMap.Shell
	m := sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Shape = menu.Adventure
		m.Title = sh.Say(text.RivalBeaten, sh.Say(text.Characters[e.meeting.Rival()]))
		m.Stage = e.meeting.Stage()
		m.Content = verdict
		m.Button(text.GoOn, then)
		m.PillRow(1, 260)
		m.Items[0].Look = menu.MainPill
		if won != nil {
			won.AddCornerClip(m)
		}
	})
	m.OnBack = then

	isLate := ignoreLateMoves(m)
	m.Hook = func(in *input.Tick) bool {
		waiting := ageVerdict(sh, verdict)
		if won != nil && won.ClipShortcut(in) {
			return true
		}
		// Somebody who is still pressing buttons from the match must not miss their stars.
		return waiting || isLate(in)
	}
}

// ageVerdict moves a verdict on by a tick, and sounds a star that appears. It reports whether one has yet to appear.
func ageVerdict(sh *shell.Shell, verdict *view.Verdict) (waiting bool) {
	verdict.Age++
	for _, goal := range verdict.Goals {
		if goal.ShowsAt == verdict.Age {
			sh.Events.From(0).Add(logic.EventStar, goal.ShowsAt/starTicks)
		}
		waiting = waiting || goal.ShowsAt > verdict.Age
	}
	return waiting
}
