package play

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// OpenResults shows the results of the match that has ended, over its last round.
func (m *Match) OpenResults() {
	var plot *menu.Plot
	if m.Recorded != nil && m.Setup.IsDuel() {
		plot = m.plot()
	}
	page := m.Shell.NewMenu(nil, func(page *shell.MenuScene) {
		page.Plot = plot
		m.resultsPage(page)
	})
	page.OnBack = func() { m.Shell.Dismiss(m) }

	var guard mashGuard
	page.Hook = func(in *input.Tick) bool {
		m.SinceOver++ // the confetti goes on falling
		if m.guardsPodium() {
			in = guard.filter(page, in)
		}
		if !m.resultsInput(page, in) {
			page.Handle(in)
		}
		return true
	}
	// The page is filled only now, so that the stakes can replace OnBack.
	m.Shell.Push(page)
}

// resultsPage fills the page of results. The stakes begin it, and the driver may amend it.
func (m *Match) resultsPage(page *shell.MenuScene) {
	const widestButton, rowWidth = 228, 1160
	page.Shape = menu.Podium
	exitLabel := m.stakes.Results(m, page)
	if m.Recorded != nil {
		page.Button(text.Review, m.Review)
		page.Button(text.WatchReplay, m.Watch)
		page.Actions = append(page.Actions, shell.Action{Label: text.Replay, Buttons: logic.Previous})
	}
	clipInRow := hasRoomForClip(page, exitLabel != nil)
	if clipInRow {
		m.addClip(page)
	}
	if exitLabel != nil {
		exit := page.Button(exitLabel, m.sparingWounds(exitLabel, page.GoBack))
		m.Driver.AmendResults(page, &page.Items[0], exit)
		page.Button(text.QuitToTitle, m.sparingWounds(text.QuitToTitle, m.Shell.ToTitle))
	}

	buttons := len(page.Items)
	page.PillRow(buttons, min(widestButton, rowWidth/int32(buttons)))
	page.Items[0].Look = menu.MainPill

	m.addOffer(page)
	if len(page.Items) > buttons {
		placeOffer(page, &page.Items[buttons])
	}
	if len(page.Items) == buttons {
		m.noteCause(page)
	}
	if !clipInRow {
		m.AddCornerClip(page)
	}
	if m.guardsPodium() {
		holdButtonsBack(page)
	}
}

// placeOffer stands the button of an offer on a line above the others, after the sentence that is its note.
func placeOffer(page *shell.MenuScene, offer *menu.Item) {
	const left, top, height = 30, 570, 36
	const sentenceWidth, gap, buttonWidth = 950, 22, 228
	offer.Place(menu.Pill, left+sentenceWidth+gap, top, buttonWidth, height)
	sentence := menu.Caption{Box: menu.Box{X: left, Y: top, W: sentenceWidth, H: height}, Words: offer.Note}
	page.Captions = append(page.Captions, sentence)
	offer.Note = ""
	page.Note = ""

	// The button goes once it is chosen, which would leave the cursor on the last button, the one that quits.
	accept := offer.Choose
	offer.Choose = func() {
		accept()
		page.Cursor = 0
	}
}

// resultsInput handles the shortcuts of the results, and reports whether the input is used up.
func (m *Match) resultsInput(page *shell.MenuScene, in *input.Tick) bool {
	switch {
	case m.restartsAtOnce(in):
		m.restartAtOnce()
	case in.Pressed(logic.Restart):
		m.Rematch()
	case page.Age < shell.LateTicks && in.Playing() && in.Pressed(logic.Back|logic.Previous|logic.Next):
		// A pad's Back and shoulder buttons also move pieces, so this press is taken for a late move, and is ignored.
	case in.Back && m.guardsWounds():
		m.Shell.Blip(logic.EventCancel)
		m.sparingWounds(text.GiveUpFight, page.GoBack)()
	case in.Pressed(logic.Previous) && m.Recorded != nil:
		m.Watch()
	default:
		return m.ClipShortcut(in) || m.stakes.ResultsShortcut(m, in)
	}
	return true
}

// Watch plays the rounds of the match so far.
func (m *Match) Watch() { m.Links.Watch(m.Recorded) }

// Review opens the review of the last round.
func (m *Match) Review() {
	last := m.Recorded.Rounds[len(m.Recorded.Rounds)-1]
	m.Links.Review(m.Recorded, SeatToReview(m.Setup, last))
}

// FirstPerson returns the first seat that a person has, or else 0.
func FirstPerson(setup *match.Setup) int {
	seat := slices.IndexFunc(setup.Playing(), func(s match.Seat) bool { return s.Who == match.Human })
	return max(seat, 0)
}

// versusResults adds who has won, and the ranking. A duel also gets a table with the figures of its two seats side by side.
func (m *Match) versusResults(page *shell.MenuScene) {
	page.Title = m.winnersTitle()
	page.Content = m.ranking()
	if m.IsParty() {
		page.Wallpaper = appearance.SkyWallpaper
		return
	}
	page.Table = &menu.Table{
		Columns: []menu.Column{{Percent: 30, Seat: 1}, {Percent: 40}, {Percent: 30, Seat: 2}},
		Rows:    m.resultRows(),
	}
}

// resultRows returns the rows of the table of results. Which figures it shows depends on the game.
func (m *Match) resultRows() [][]string {
	left := m.Tally.Seats[0]
	right := m.Tally.Seats[1]
	words := shell.WordsOf(m.Game())
	pace := func(count int64) string { return text.Number(m.Tally.PerMinute(count)) }
	rows := [][]string{{m.Names[0], "", m.Names[1]}}
	add := func(label *text.Phrase, leftFigure, rightFigure string) {
		rows = append(rows, []string{leftFigure, m.Shell.Say(label), rightFigure})
	}

	add(text.StatRounds, text.Number(left.Wins), text.Number(right.Wins))
	if m.Game() == match.Tetro && !m.Mixed() {
		add(text.StatAttack, pace(left.Made), pace(right.Made))
	} else {
		add(text.StatScore, text.Number(left.Score), text.Number(right.Score))
	}

	chain := words.Chain
	if m.Mixed() {
		chain = text.StatEither
	}
	add(chain, text.Number(left.BestChain), text.Number(right.BestChain))

	if m.Game().Info().Races {
		_, last := m.Driver.Final(m)
		add(words.Feat, text.Number(last.Status[0].Feat), text.Number(last.Status[1].Feat))
	} else {
		add(text.StatSent, text.Number(left.Sent), text.Number(right.Sent))
		add(text.StatCancelled, text.Number(left.Cancelled), text.Number(right.Cancelled))
		if shown := m.highlight(); shown.label != nil {
			add(shown.label, shown.figure(0), shown.figure(1))
		} else {
			add(text.StatPace, pace(int64(left.Pieces)), pace(int64(right.Pieces)))
		}
	}
	add(text.StatMatches, text.Number(m.MatchesWon[0]), text.Number(m.MatchesWon[1]))
	return rows
}

// highlight is a figure that only the results of Fever or of Swap have.
type highlight struct {
	label  *text.Phrase
	figure func(seat int) string
}

// highlight returns the figure that sets the match's rules apart. It has no label if there is none.
func (m *Match) highlight() highlight {
	if m.Game() == match.Swap {
		return highlight{text.StatSwaps, func(seat int) string { return text.Number(m.Figures.SwapCombos(seat)) }}
	}
	for _, seat := range m.Setup.Playing() {
		switch seat.Rules.FeverMode() {
		case puyo.GaugeFever:
			return highlight{text.StatFevers, m.feverFigure(m.Figures.Fevers)}
		case puyo.EndlessFever:
			return highlight{text.StatSeeds, m.feverFigure(m.Figures.Seeds)}
		default:
		}
	}
	return highlight{}
}

// feverFigure returns a function that writes a seat's count, or a dash for a seat whose rules have no fever.
func (m *Match) feverFigure(count func(seat int) int64) func(seat int) string {
	return func(seat int) string {
		if !m.Setup.Seats[seat].Rules.HasFever() {
			return "-"
		}
		return text.Number(count(seat))
	}
}

// plot replays the last round to chart the garbage that each seat made, or in a race how deep it had come.
func (m *Match) plot() *menu.Plot {
	const bars = 40
	races := m.Game().Info().Races
	playback := replay.NewPlayback(m.Setup, m.Recording)
	plot := &menu.Plot{Title: m.Shell.Say(text.Attacks), Series: make([][]int32, m.Round.Boards())}
	if races {
		plot.Title = m.Shell.Say(shell.WordsOf(m.Game()).Feat)
	}

	var made [logic.MaxSeats]int64 // each seat's garbage up to the previous bar
	for bar := range int32(bars) {
		playback.Seek(m.Setup.Countdown() + m.Round.Clock()*(bar+1)/bars)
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
