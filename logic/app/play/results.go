package play

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// OpenResults shows the results of the match that has ended, over its last round.
func (p *Match) OpenResults() {
	var plot *menu.Plot
	if p.Recorded != nil && p.Setup.Mode != match.Solo {
		plot = p.plot()
	}
	m := p.Shell.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Plot = plot
		p.resultsPage(m)
	})
	m.OnBack = func() { p.Shell.Dismiss(p) }
	m.Hook = func(in *input.Tick) bool { return p.resultsInput(m, in) }
}

func (p *Match) resultsPage(m *shell.MenuScene) {
	m.Shape = menu.Podium
	exitLabel := p.stakes.Results(p, m)
	if p.Recorded != nil {
		m.Button(text.Review, func() { p.Links.Review(p.Recorded, p.learner()) })
		m.Button(text.WatchReplay, p.Watch)
		m.Actions = append(m.Actions, shell.Action{Label: text.Replay, Buttons: logic.Previous})
	}
	exit := m.Button(exitLabel, m.GoBack)
	p.Driver.AmendResults(m, &m.Items[0], exit)

	m.Button(text.QuitToTitle, p.Shell.ToTitle)
	m.PillRow(len(m.Items), min(228, 1160/int32(len(m.Items))))
	m.Items[0].Look = menu.MainPill
}

// resultsInput handles the shortcuts of the results, and reports whether the input is used up.
func (p *Match) resultsInput(m *shell.MenuScene, in *input.Tick) bool {
	p.SinceOver++ // the confetti goes on falling
	switch {
	case p.restartsAtOnce(in):
		p.restartAtOnce()
	case in.Pressed(logic.Restart):
		p.Rematch()
	// A pad's Back and shoulders also play; a late move must not close the results.
	case m.Age < shell.LateTicks && in.Playing() && in.Pressed(logic.Back|logic.Previous|logic.Next):
	case in.Pressed(logic.Previous) && p.Recorded != nil:
		p.Watch()
	default:
		return p.stakes.ResultsShortcut(p, in)
	}
	return true
}

// Watch plays the rounds of the match so far.
func (p *Match) Watch() { p.Links.Watch(p.Recorded) }

// learner is the seat that a review begins with: a person's, and of two the loser's.
func (p *Match) learner() int {
	if p.Setup.People() > 1 {
		_, loser := p.WinnerAndLoser()
		return loser
	}
	return FirstPerson(p.Setup)
}

// FirstPerson returns the first seat that a person has, or else 0.
func FirstPerson(setup *match.Setup) int {
	return max(slices.IndexFunc(setup.Playing(), func(s match.Seat) bool { return s.Who == match.Human }), 0)
}

// versusResults sets the figures of the two seats side by side.
func (p *Match) versusResults(m *shell.MenuScene) {
	sh := p.Shell
	one := p.Tally.Seats[0]
	two := p.Tally.Seats[1]
	chain := shell.WordsOf(p.Game()).Chain
	if p.Mixed() {
		chain = text.StatEither
	}
	m.Title = sh.Say(text.Wins, p.Names[p.MatchWinner()-1])
	m.Table = &menu.Table{Columns: []menu.Column{{Percent: 30, Seat: 1}, {Percent: 40}, {Percent: 30, Seat: 2}}}
	pace := func(count int64) string { return text.Number(p.Tally.PerMinute(count)) }
	m.Table.Rows = [][]string{
		{p.Names[0], "", p.Names[1]},
		{text.Number(one.Wins), sh.Say(text.StatRounds), text.Number(two.Wins)},
		{text.Number(one.Score), sh.Say(text.StatScore), text.Number(two.Score)},
		{text.Number(one.BestChain), sh.Say(chain), text.Number(two.BestChain)},
		{text.Number(one.Sent), sh.Say(text.StatSent), text.Number(two.Sent)},
		{text.Number(one.Cancelled), sh.Say(text.StatCancelled), text.Number(two.Cancelled)},
		{pace(int64(one.Pieces)), sh.Say(text.StatPace), pace(int64(two.Pieces))},
		{text.Number(p.MatchesWon[0]), sh.Say(text.StatMatches), text.Number(p.MatchesWon[1])},
	}
	if p.Game() == match.Tetro && !p.Mixed() {
		m.Table.Rows[2] = []string{pace(one.Made), sh.Say(text.StatAttack), pace(two.Made)}
	}
	if p.Game().Info().Races {
		_, last := p.Driver.Final(p)
		depth := []string{text.Number(last.Status[0].Feat), sh.Say(shell.WordsOf(p.Game()).Feat), text.Number(last.Status[1].Feat)}
		m.Table.Rows = slices.Replace(m.Table.Rows, 4, 7, depth)
	}
}

// plot is the garbage that each seat made over the last round, or in a race how deep it had come.
func (p *Match) plot() *menu.Plot {
	const bars = 40
	races := p.Game().Info().Races
	playback := replay.NewPlayback(p.Setup, p.Recording)
	plot := &menu.Plot{Title: p.Shell.Say(text.Attacks), Series: make([][]int32, p.Round.Boards())}
	if races {
		plot.Title = p.Shell.Say(shell.WordsOf(p.Game()).Feat)
	}
	var made [logic.MaxSeats]int64
	for bar := range int32(bars) {
		playback.Seek(p.Setup.Countdown() + p.Round.Clock()*(bar+1)/bars)
		for seat := range plot.Series {
			now := playback.Round.Ledger(seat).Made
			value := int32(now - made[seat])
			made[seat] = now
			if races {
				value = playback.Round.Status[seat].Feat
			}
			plot.Series[seat] = append(plot.Series[seat], value)
		}
	}
	return plot
}
