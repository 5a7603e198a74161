package solo

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// Stakes are those of a game that is played alone, for a place among the best scores.
type Stakes struct {
	play.Friendly
	place int // the last result's index among the best, or -1
}

// Describe implements play.Stakes. It shows the result to beat.
func (s *Stakes) Describe(p *play.Match) []shell.Action {
	rules := &p.Setup.Seats[0].Rules
	if best := p.Seats.Roster.Scores.Best(rules); len(best) > 0 {
		p.Best = widgets.ResultText(best[0], rules.Traits().Race)
	}
	if !s.QuickRestart(p) {
		return s.Friendly.Describe(p)
	}

	if !p.Round.Over {
		progress := p.Seats.Roster.ProgressOf(p.Sides[0].Person)
		p.BestSplits = progress.Trends[people.SoloTrend(rules)].Splits
	}
	again := shell.Action{Label: text.Restart, Buttons: logic.Restart}
	if p.Seats.OnPad() {
		again.Buttons = logic.Extra
	}
	return []shell.Action{again, {Label: text.Pause, Buttons: logic.Pause}}
}

// QuickRestart implements play.Stakes. A short game of Blocks is started over more often than it is finished.
func (*Stakes) QuickRestart(p *play.Match) bool {
	rules := &p.Setup.Seats[0].Rules
	short := rules.Game == match.Tetro && (rules.Tetro.Race() || rules.Tetro.TimeLimit > 0)
	return short && p.Setup.People() > 0 && p.Driver.Counts()
}

// MatchOver implements play.Stakes. It enters the result among the best scores, if a person earned it from an empty
// field and without a handicap.
func (s *Stakes) MatchOver(p *play.Match) {
	seat := &p.Setup.Seats[0]
	emptyBoard := p.Setup.Field == (puyo.Field{}) && p.Setup.Stack == (tetro.Position{})
	plain := seat.Who == match.Human && p.Driver.Counts() && seat.GarbageRows == 0 && !seat.Dialled() && emptyBoard
	complete := p.Round.Winner == 1 || !seat.Rules.Traits().Race

	s.place = -1
	if plain && complete && p.Round.Status[0].Score != 0 {
		p.UpdateSides()
		s.place = p.Seats.Roster.Scores.Add(&seat.Rules, result(p))
		noteTrend(p)
	}
}

// Results implements play.Stakes.
func (s *Stakes) Results(p *play.Match, m *shell.MenuScene) *text.Phrase {
	sh := p.Shell
	rules := &p.Setup.Seats[0].Rules
	p.Record = s.place == 0
	m.Title = sh.Say(verdict(p))
	finishedRace := rules.Traits().Race && p.Round.Winner == 1
	m.Note = sh.Say(text.YourResult, widgets.ResultText(result(p), finishedRace))
	if board, blocks := p.Round.Board[0].(*tetro.Board); blocks {
		addBlocksFigures(m, p, board)
	} else if rules.HasFever() {
		addFeverFigures(m, p)
	}
	m.Table = scoreTable(p.Seats.Roster.Scores, sh, rules)

	m.Button(text.PlayAgain, p.Rematch)
	if s.place >= 0 {
		m.Table.Marked = s.place + 1
		s.addSignature(m, p)
	}
	return text.ChangeSetup
}

// verdict is the title of the results.
func verdict(p *play.Match) *text.Phrase {
	switch {
	case p.Record:
		return text.NewRecord
	case p.Round.Winner == 0:
		return text.GameOver
	case p.Setup.Seats[0].Rules.AgainstTheClock():
		return text.TimeUp
	}
	return text.Cleared
}

// noteGap parts the figures in the note of the results.
const noteGap = "     "

func addFigure(m *shell.MenuScene, label *text.Phrase, value string) {
	m.Note += noteGap + m.Shell.Say(text.Of, m.Shell.Say(label), value)
}

// addBlocksFigures adds how quickly and cleanly a game of Blocks was played, and a plot of the player's recent results.
func addBlocksFigures(m *shell.MenuScene, p *play.Match, board *tetro.Board) {
	figures := board.Figures()
	addFigure(m, text.PiecesPerSecond, text.Hundredths(figures.PiecesPerSecond))
	addFigure(m, text.KeysPerPiece, text.Hundredths(figures.KeysPerPiece))
	addFigure(m, text.Faults, text.Number(figures.Faults))
	addTrend(m, p)
}

// addFeverFigures adds the longest chain, the seeds that were fired, the record unless this game has just set it, and a
// plot of the player's recent results.
func addFeverFigures(m *shell.MenuScene, p *play.Match) {
	addFigure(m, text.StatChain, text.Number(p.Round.Status[0].BestChain))
	addFigure(m, text.StatSeeds, text.Number(p.Figures.Seeds(0)))
	if best := p.Seats.Roster.Scores.Best(&p.Setup.Seats[0].Rules); len(best) > 0 && !p.Record {
		m.Note += noteGap + p.Shell.Say(text.ResultToBeat, text.Number(best[0].Points))
	}
	addTrend(m, p)
}

// addTrend adds a plot of the player's recent results under the rules, if they have any.
func addTrend(m *shell.MenuScene, p *play.Match) {
	name := people.SoloTrend(&p.Setup.Seats[0].Rules)
	trend, played := p.Seats.Roster.ProgressOf(p.Sides[0].Person).Trends[name]
	if played && p.Setup.People() > 0 {
		m.Plot = widgets.TrendPlot(p.Shell, name, trend)
	}
}

// addSignature adds the button that puts a name to a result among the best.
func (s *Stakes) addSignature(m *shell.MenuScene, p *play.Match) {
	scores := p.Seats.Roster.Scores
	rules := &p.Setup.Seats[0].Rules
	scorer := scores.Scorer(scores.Best(rules)[s.place])

	button := m.Button(text.Name, func() {
		name := scorer
		if name == shell.SeatLabel(0) {
			name = ""
		}
		shell.OpenNameEditor(p.Shell, p.Seats.OnPad, name, func(name string) {
			scores.Sign(rules, s.place, cmp.Or(name, shell.SeatLabel(0)))
		})
	})
	button.Value = scorer
}

// result returns the score of the solo game that has just ended.
func result(p *play.Match) settings.Score {
	status := &p.Round.Status[0]
	return settings.Score{
		Person: p.Sides[0].Person,
		Name:   p.Names[0],
		Points: status.Score,
		Ticks:  p.Round.Clock(),
		Feat:   status.Feat,
	}
}

// noteTrend adds the solo game that has just ended to its player's recent results.
func noteTrend(p *play.Match) {
	rules := &p.Setup.Seats[0].Rules
	entry := people.AddToTrend{
		Person: p.Sides[0].Person,
		Trend:  people.SoloTrend(rules),
		Result: p.Round.Status[0].Score,
	}
	if board, blocks := p.Round.Board[0].(*tetro.Board); blocks && rules.Traits().Race {
		entry.Result = int64(p.Round.Clock())
		entry.Splits = board.Splits()
	}
	p.Seats.Roster.Commit(people.Change{AddToTrend: &entry})
	p.Seats.Roster.Save()
}
