package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

func (p *play) openResults() {
	watch := func() { p.watch(p.shown) }
	plot := (*menu.Plot)(nil)
	if p.shown != nil {
		plot = p.plot()
	}
	m := p.sh.open(nil, func(m *menuScene) {
		m.Shape = menu.Podium
		if p.Setup.Mode == match.Solo {
			p.soloResults(m)
		} else {
			m.Plot = plot
			p.versusResults(m)
		}
		if p.shown != nil {
			m.Button(text.Review, func() { p.review(p.shown, p.learner()) })
			m.Button(text.WatchReplay, watch)
			m.actions = append(m.actions, action{text.Replay, logic.Previous})
		}
		if item := m.Button(text.ChangeSetup, m.goBack); p.fork != nil || p.inTurn() || p.remote != nil && p.remote.session.Err != nil {
			item.Label = p.sh.say(text.Back)
		}
		m.Button(text.QuitToTitle, p.sh.toTitle)
		m.pillRow(len(m.Items), min(228, 1160/int32(len(m.Items))))
		m.Items[0].Look = menu.MainPill
	})
	m.back = func() { p.sh.close(p) }
	m.hook = func(in *input.Tick) bool {
		p.SinceOver++ // the confetti goes on falling
		switch {
		case in.Pressed(logic.Restart|logic.Extra) && p.againstTheClock():
			p.restartAtOnce()
		case in.Pressed(logic.Restart):
			p.rematch()
		// A pad's Back and shoulders also play; a late move must not close the results.
		case m.age < lateTicks && in.Playing() && in.Pressed(logic.Back|logic.Previous|logic.Next):
		case in.Pressed(logic.Previous) && p.shown != nil:
			watch()
		case in.Pressed(logic.Next) && p.occasion != nil:
			p.occasion.challenge(p)
		default:
			return false
		}
		return true
	}
}

// learner is the seat that a review begins with: a person's, and of two the loser's.
func (p *play) learner() int {
	if p.Setup.People() == 2 {
		return 2 - p.MatchWinner()
	}
	return firstPerson(p.Setup)
}

func firstPerson(setup *match.Setup) int {
	return max(slices.IndexFunc(setup.Playing(), func(s match.Seat) bool { return s.Who == match.Human }), 0)
}

func (p *play) versusResults(m *menuScene) {
	sh := p.sh
	one := p.Tally.Seats[0]
	two := p.Tally.Seats[1]
	chain := wordsOf(p.Game()).Chain
	if p.mixed() {
		chain = text.StatEither
	}
	m.Title = sh.say(text.Wins, p.Names[p.MatchWinner()-1])
	m.Table = &menu.Table{Columns: []menu.Column{{Percent: 30, Seat: 1}, {Percent: 40}, {Percent: 30, Seat: 2}}}
	pace := func(count int64) string { return text.Number(p.Tally.PerMinute(count)) }
	m.Table.Rows = [][]string{
		{p.Names[0], "", p.Names[1]},
		{text.Number(one.Wins), sh.say(text.StatRounds), text.Number(two.Wins)},
		{text.Number(one.Score), sh.say(text.StatScore), text.Number(two.Score)},
		{text.Number(one.BestChain), sh.say(chain), text.Number(two.BestChain)},
		{text.Number(one.Sent), sh.say(text.StatSent), text.Number(two.Sent)},
		{text.Number(one.Cancelled), sh.say(text.StatCancelled), text.Number(two.Cancelled)},
		{pace(int64(one.Pieces)), sh.say(text.StatPace), pace(int64(two.Pieces))},
		{text.Number(p.matches[0]), sh.say(text.StatMatches), text.Number(p.matches[1])},
	}
	if p.Game() == match.Tetro && !p.mixed() {
		m.Table.Rows[2] = []string{pace(one.Made), sh.say(text.StatAttack), pace(two.Made)}
	}
	if p.Game().Info().Races {
		_, last := p.played()
		depth := []string{text.Number(last.Status[0].Feat), sh.say(wordsOf(p.Game()).Feat), text.Number(last.Status[1].Feat)}
		m.Table.Rows = slices.Replace(m.Table.Rows, 4, 7, depth)
	}
	switch item := m.Button(text.Rematch, p.rematch); {
	case p.remote != nil:
		p.remote.labelRematch(m, item)
	case p.inTurn():
		item.Label = sh.say(text.NextChallenger)
	case p.occasion != nil:
		m.Button(text.NextChallenger, func() { p.occasion.challenge(p) })
		m.actions = []action{{text.NextChallenger, logic.Next}}
	}
}

// plot is the garbage that each seat made over the last round, or in a race how deep it had come.
func (p *play) plot() *menu.Plot {
	const bars = 40
	races := p.Game().Info().Races
	playback := replay.NewPlayback(p.Setup, p.recording)
	plot := &menu.Plot{Title: p.sh.say(text.Attacks), Series: make([][]int32, p.Round.Boards())}
	if races {
		plot.Title = p.sh.say(wordsOf(p.Game()).Feat)
	}
	var made [2]int64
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

func (p *play) soloResults(m *menuScene) {
	sh := p.sh
	rules := &p.Setup.Seats[0].Rules
	m.Title = sh.say([...]*text.Phrase{text.GameOver, text.Cleared}[p.Round.Winner])
	if rules.Game == match.Tetro && rules.Tetro.TimeLimit > 0 && p.Round.Winner == 1 {
		m.Title = sh.say(text.TimeUp)
	}
	p.Record = p.place == 0
	if p.Record {
		m.Title = sh.say(text.NewRecord)
	}
	m.Note = sh.say(text.YourResult, resultText(p.result(), rules.Traits().Race && p.Round.Winner == 1))
	if board, blocks := p.Round.Board[0].(*tetro.Board); blocks {
		f := board.Figures()
		for _, figure := range [...][2]string{
			{sh.say(text.PiecesPerSecond), text.Hundredths(f.PiecesPerSecond)}, {sh.say(text.KeysPerPiece), text.Hundredths(f.KeysPerPiece)}, {sh.say(text.Faults), text.Number(f.Faults)},
		} {
			m.Note += "     " + sh.say(text.Of, figure[0], figure[1])
		}
		if trend, played := p.seats.roster.ProgressOf(p.sides[0].Person).Trends[people.SoloTrend(rules)]; played && p.Setup.People() > 0 {
			m.Plot = sh.trendPlot(people.SoloTrend(rules), trend)
		}
	}
	m.Table = p.scores.table(rules)
	m.Button(text.PlayAgain, p.rematch)
	if p.place < 0 {
		return
	}
	m.Table.Marked = p.place + 1
	scorer := p.scores.scorer(p.scores.best(rules)[p.place])
	m.Button(text.Name, func() {
		name := scorer
		if name == seatLabel(0) {
			name = ""
		}
		openNameEditor(sh, p.seats.onPad, name, func(name string) {
			p.scores.sign(rules, p.place, cmp.Or(name, seatLabel(0)))
		})
	}).Value = scorer
}

// result is the solo game that has just ended.
func (p *play) result() settings.Score {
	status := &p.Round.Status[0]
	return settings.Score{Person: p.sides[0].Person, Name: p.Names[0], Points: status.Score, Ticks: p.Round.Clock(), Feat: status.Feat}
}

// rank enters a solo result among the best, if a person earned it from a plain start.
func (p *play) rank() {
	seat := &p.Setup.Seats[0]
	plain := seat.Who == match.Human && p.fork == nil && seat.GarbageRows == 0 && !seat.Dialled() && p.Setup.Field == (puyo.Field{}) && p.Setup.Stack == (tetro.Position{})
	p.place = -1
	if plain && p.Round.Status[0].Score != 0 && (p.Round.Winner == 1 || !seat.Rules.Traits().Race) {
		p.follow()
		p.place = p.scores.add(&seat.Rules, p.result())
		p.noteTrend()
	}
}
