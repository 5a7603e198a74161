package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/people"
	"rensa/logic/text"
)

// ShowResults fills a page with the results of a fight that has ended, except for its buttons.
func (f *Fight) ShowResults(m *Match, page *shell.MenuScene) {
	sh := m.Shell
	state := m.Round.Fight()
	giant := sh.Say(text.Characters[state.Giant])
	praise := &view.Praise{Ranking: *m.ranking(), Effort: EffortOf(sh, f.Result)}
	page.Content = praise

	if f.Won() {
		page.Wallpaper = appearance.SkyWallpaper
		page.Title = sh.Say(text.FightWon)
		page.Body = sh.Say(text.GiantBeaten, giant)
	} else {
		page.Wallpaper = appearance.VioletWallpaper
		page.Title = sh.Say(text.FightLost)
		page.Body = sh.Say(text.GiantHasLeft, giant, text.Number(PercentLeft(state.Health, state.FullHealth)))
	}
	praise.Effort.NewBest = f.newBest
	if !f.newBest && f.earlierBest.Beaten > 0 {
		praise.Effort.Best = sh.Say(text.TeamsBest, SayResult(sh, f.earlierBest))
	}
}

// PercentLeft rounds up, so that a giant who still stands never has 0%.
func PercentLeft(health, full int32) int32 { return (100*health + full - 1) / full }

// EffortOf puts the time and the continues of a result into words.
func EffortOf(sh *shell.Shell, result people.BossResult) view.Effort {
	effort := view.Effort{Time: sayTime(result.Ticks), Continues: sh.Say(text.NoContinues)}
	if result.Continues > 0 {
		effort.Continues = sh.Say(text.ContinueCount, text.Number(result.Continues))
	}
	return effort
}

// SayResult writes a result's time, with its continues if there were any.
func SayResult(sh *shell.Shell, result people.BossResult) string {
	effort := EffortOf(sh, result)
	if result.Continues == 0 {
		return effort.Time
	}
	return sh.Say(text.ResultParts, effort.Time, effort.Continues)
}

func sayTime(ticks int64) string { return string(text.AppendClock(nil, ticks/logic.TicksPerSecond)) }
