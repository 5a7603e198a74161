package replays

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/text"
)

// reviewer is the screen that goes through a round's turning points.
type reviewer struct {
	*shell.MenuScene
	roster   *seating.Roster
	newMatch play.Maker
	recorded *replay.Replay

	arena       view.Arena // for its names
	round, seat int
	sides       []review.Side
	shown       int // of the moments
}

func (r *reviewer) open(sh *shell.Shell, round int) {
	r.MenuScene = sh.NewMenu(text.Review, r.page)
	r.arena = view.Arena{Setup: &r.recorded.Setup}
	r.PausesMusic = true
	r.turnTo(round)
	sh.Push(r.MenuScene)
}

func (r *reviewer) turnTo(round int) {
	r.round, r.shown, r.sides = round, 0, review.Round(r.arena.Setup, r.recorded.Rounds[round])
}

func (r *reviewer) clock(tick int32) string {
	return string(text.AppendClock(nil, int64(max(tick-r.arena.Setup.Countdown(), 0)/logic.TicksPerSecond)))
}

func (r *reviewer) page(m *shell.MenuScene) {
	sh := m.Shell
	moments := r.sides[r.seat].Moments
	list := menu.Panel{Box: menu.Box{X: 30, Y: 306, W: 600, H: 260}}
	sh.LabelArena(&r.arena)
	m.Shape = menu.Sheet
	// The moments come last, as their number changes with the other items.
	seats := []int{0, 1}[:len(r.sides)]
	who := menu.Choice(&m.Menu, sh.Say(text.Whose), &r.seat, seats, func(seat int) string { return sh.DistinctName(&r.arena, seat) }).Then(func() { r.shown = 0 })
	who.Place(menu.Line, 42, shell.PillTop, 420, shell.PillHeight).Disabled = len(seats) == 1
	m.Pager(text.Round, r.round, len(r.recorded.Rounds), r.turnTo).Place(menu.Line, 500, shell.PillTop, 380, shell.PillHeight).Disabled = len(r.recorded.Rounds) == 1
	m.BackButton().Place(menu.Pill, 990, shell.PillTop, 220, shell.PillHeight)
	if r.Age == 0 && len(moments) > 0 {
		m.Cursor = len(m.Items)
	}
	for i := range moments {
		if len(m.Items) == m.Cursor {
			r.shown, m.Note = i, sh.Say(text.TryFromHere)
		}
		m.Add(menu.Item{
			Label: sh.Say(text.MoveNumber, r.clock(moments[i].Tick), text.Number(moments[i].Piece)), Value: sh.Say(text.MomentNames[moments[i].Kind]),
			Warning: !moments[i].Kind.Good(), Choose: func() { r.try(&moments[i]) },
		}).Place(menu.Line, 42, 312+41*int32(i), 576, 41)
	}
	m.Panels = append(m.Panels, list, menu.Panel{Box: menu.Box{X: 30, Y: shell.PillTop - 4, W: 862, H: shell.PillHeight + 12}})
	r.addPlots(m, moments)
	side := menu.Panel{Box: menu.Box{X: 654, Y: 30, W: 596, H: 536}, Body: sh.Say(text.NoMoments)}
	if len(moments) > 0 {
		r.addMoment(m, &moments[r.shown])
		return
	} else if r.arena.Setup.Seats[r.seat].Rules.Game != match.Puyo {
		side.Body = sh.Say(text.OnlyRensa)
	}
	m.Panels = append(m.Panels, side)
}

func (r *reviewer) addPlots(m *shell.MenuScene, moments []review.Moment) {
	standing := &menu.Plot{Title: m.Shell.Say(shell.WordsOf(r.arena.Game()).Standing)}
	garbage := &menu.Plot{Title: m.Shell.Say(text.Waiting)}
	if r.arena.Mixed() {
		standing.Title = m.Shell.Say(text.EitherStanding)
	}
	for _, side := range r.sides {
		standing.Series, garbage.Series = append(standing.Series, side.Standing), append(garbage.Series, side.Garbage)
	}
	if start := r.arena.Setup.Countdown(); len(moments) > 0 {
		standing.Marked = 1 + int(int64(moments[r.shown].Tick-start)*review.Samples/int64(r.recorded.Rounds[r.round].Ticks-start+1))
		garbage.Marked = standing.Marked
	}
	panel := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 600, H: 254}, Plots: []*menu.Plot{standing, garbage}}
	if len(r.sides) == 1 || r.arena.Game().Info().Races {
		panel.Plots = panel.Plots[:1]
	}
	m.Panels = append(m.Panels, panel)
}

func (r *reviewer) addMoment(m *shell.MenuScene, moment *review.Moment) {
	board := func(x, width int32, title *text.Phrase, pair puyo.Pair) menu.Panel {
		placed := moment.Field
		placed.Place(pair)
		diagram := &menu.Diagram{Rows: moment.Field.Ghosted(&placed), Coming: []string{moment.Next[0].String(), moment.Next[1].String()}}
		return menu.Panel{Box: menu.Box{X: x, Y: 30, W: width, H: 416}, Title: m.Shell.Say(title), Diagram: diagram}
	}
	if moment.Kind.Good() {
		m.Panels = append(m.Panels, board(654, 596, text.Played, moment.Played))
	} else {
		m.Panels = append(m.Panels, board(654, 288, text.Played, moment.Played), board(962, 288, text.Better, moment.Better))
	}
	m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 654, Y: 466, W: 596, H: 100}, Body: moment.Explain(m.Shell.Language())})
}

// try plays on from a moment after a count, against the attacks that came then.
func (r *reviewer) try(moment *review.Moment) {
	playback := replay.NewPlayback(r.arena.Setup, r.recorded.Rounds[r.round])
	playback.Seek(moment.Tick)
	r.arena.Round = playback.Round
	p := takeOver(r.newMatch, r.roster, &r.arena, playback.Recording, moment.Seat, standIns(r.arena.Setup)[0], true)
	p.Mode = &view.Retry{Moment: moment}
	p.Open()
}
