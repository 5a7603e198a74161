package replays

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// reviewer is the screen that goes through a round's turning points, which are called moments.
type reviewer struct {
	*shell.MenuScene
	roster   *seating.Roster
	newMatch play.Maker
	recorded *replay.Replay

	arena view.Arena // supplies the players' names
	round int
	seat  int           // the seat whose turning points are listed
	sides []review.Side // the review of each seat
	shown int           // the index of the turning point whose boards are shown
}

func (r *reviewer) open(sh *shell.Shell, round int) {
	r.MenuScene = sh.NewMenu(text.Review, r.page)
	r.arena = view.Arena{Setup: &r.recorded.Setup}
	r.PausesMusic = true
	r.turnTo(round)
	sh.Push(r.MenuScene)
}

// turnTo reviews another round of the replay.
func (r *reviewer) turnTo(round int) {
	r.round = round
	r.shown = 0
	r.sides = review.Round(r.arena.Setup, r.recorded.Rounds[round])
}

// clock returns what the round's clock showed at a tick.
func (r *reviewer) clock(tick int32) string {
	played := max(tick-r.arena.Setup.Countdown(), 0)
	return string(text.AppendClock(nil, int64(played/logic.TicksPerSecond)))
}

func (r *reviewer) page(m *shell.MenuScene) {
	moments := r.sides[r.seat].Moments
	m.Shell.LabelArena(&r.arena)
	m.Shape = menu.Sheet

	// The turning points come last because their number changes, which would shift the items under the cursor.
	r.addBottomRow(m)
	r.listMoments(m, moments)

	behindMoments := menu.Panel{Box: menu.Box{X: 30, Y: 306, W: 600, H: 260}}
	behindBottomRow := menu.Panel{Box: menu.Box{X: 30, Y: shell.PillTop - 4, W: 862, H: shell.PillHeight + 12}}
	m.Panels = append(m.Panels, behindMoments, behindBottomRow)
	r.addPlots(m, moments)

	if len(moments) == 0 {
		r.explainNoMoments(m)
		return
	}
	r.showMoment(m, &moments[r.shown])
}

// addBottomRow adds the choices of seat and round, and Back.
func (r *reviewer) addBottomRow(m *shell.MenuScene) {
	sh := m.Shell
	var seats []int
	for seat := range r.sides {
		seats = append(seats, seat)
	}
	seatName := func(seat int) string { return sh.DistinctName(&r.arena, seat) }
	whose := menu.Choice(&m.Menu, sh.Say(text.Whose), &r.seat, seats, seatName)
	whose.Then(func() { r.shown = 0 })
	whose.Place(menu.Line, 42, shell.PillTop, 420, shell.PillHeight)
	whose.Disabled = len(seats) == 1

	rounds := len(r.recorded.Rounds)
	pager := m.Pager(text.Round, r.round, rounds, r.turnTo)
	pager.Place(menu.Line, 500, shell.PillTop, 380, shell.PillHeight)
	pager.Disabled = rounds == 1

	m.BackButton().Place(menu.Pill, 990, shell.PillTop, 220, shell.PillHeight)
}

// listMoments adds a line for each turning point. The cursor starts on the first, and the one under the cursor is
// shown.
func (r *reviewer) listMoments(m *shell.MenuScene, moments []finding.Moment) {
	sh := m.Shell
	if r.Age == 0 && len(moments) > 0 {
		m.Cursor = len(m.Items)
	}

	for i := range moments {
		moment := &moments[i]
		if len(m.Items) == m.Cursor {
			r.shown = i
			m.Note = sh.Say(text.TryFromHere)
		}
		item := m.Add(menu.Item{
			Label:   sh.Say(text.MoveNumber, r.clock(moment.Tick), text.Number(moment.Piece)),
			Value:   sh.Say(moment.Kind.Title),
			Warning: !moment.Kind.Good(),
			Choose:  func() { r.try(moment) },
		})
		item.Place(menu.Line, 42, 312+41*int32(i), 576, 41)
	}
}

func (r *reviewer) explainNoMoments(m *shell.MenuScene) {
	reason := cmp.Or(r.sides[r.seat].Unjudged, text.NoMoments)
	m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 654, Y: 30, W: 596, H: 536}, Body: m.Shell.Say(reason)})
}

// addPlots plots each side's standing through the round and, if there is any, the garbage that waited for that side.
func (r *reviewer) addPlots(m *shell.MenuScene, moments []finding.Moment) {
	standing := &menu.Plot{Title: m.Shell.Say(shell.WordsOf(r.arena.Game()).Standing)}
	garbage := &menu.Plot{Title: m.Shell.Say(text.Waiting)}
	if r.arena.Mixed() {
		standing.Title = m.Shell.Say(text.EitherStanding)
	}

	for _, side := range r.sides {
		standing.Series = append(standing.Series, side.Standing)
		garbage.Series = append(garbage.Series, side.Garbage)
	}
	if len(moments) > 0 {
		standing.Marked = 1 + r.sampleAt(moments[r.shown].Tick)
		garbage.Marked = standing.Marked
	}

	panel := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 600, H: 254}, Plots: []*menu.Plot{standing, garbage}}
	if len(r.sides) == 1 || r.arena.Game().Info().Races {
		panel.Plots = panel.Plots[:1]
	}
	m.Panels = append(m.Panels, panel)
}

// sampleAt returns the index of the plots' sample that a tick falls in.
func (r *reviewer) sampleAt(tick int32) int {
	start := r.arena.Setup.Countdown()
	length := r.recorded.Rounds[r.round].Ticks - start + 1
	return int(int64(tick-start) * review.Samples / int64(length))
}

// showMoment pictures the move that was played, beside a better one if it was a mistake, and explains it.
func (r *reviewer) showMoment(m *shell.MenuScene, moment *finding.Moment) {
	board := func(x, width int32, title *text.Phrase, pair puyo.Piece) menu.Panel {
		placed := moment.Puyo.Field
		placed.Place(pair)
		diagram := &menu.Diagram{
			Rows:   moment.Puyo.Field.Ghosted(&placed),
			Coming: []string{moment.Puyo.Next[0].String(), moment.Puyo.Next[1].String()},
		}
		return menu.Panel{Box: menu.Box{X: x, Y: 30, W: width, H: 416}, Title: m.Shell.Say(title), Diagram: diagram}
	}

	if moment.Kind.Good() {
		m.Panels = append(m.Panels, board(654, 596, text.Played, moment.Puyo.Played.Piece))
	} else {
		m.Panels = append(m.Panels, board(654, 288, text.Played, moment.Puyo.Played.Piece))
		m.Panels = append(m.Panels, board(962, 288, text.Better, moment.Puyo.Better.Piece))
	}
	m.Panels = append(m.Panels, menu.Panel{
		Box:  menu.Box{X: 654, Y: 466, W: 596, H: 100},
		Body: moment.Explain(m.Shell.Language()),
	})
}

// try lets the player play on from a turning point, after a countdown, against the attacks that came then.
func (r *reviewer) try(moment *finding.Moment) {
	playback := replay.NewPlayback(r.arena.Setup, r.recorded.Rounds[r.round])
	playback.Seek(moment.Tick)
	r.arena.Round = playback.Round

	how := takeover{
		from:      &r.arena,
		recording: playback.Recording,
		seat:      moment.Seat,
		others:    usualStandIn(r.arena.Setup),
		countIn:   true,
	}
	p := how.begin(r.newMatch, r.roster)
	p.Mode = &view.Retry{Moment: moment}
	p.Open()
}
