package reviews

import (
	"cmp"
	"math"
	"slices"

	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// fill builds the page for the moment at the cursor.
func (r *reviewer) fill(m *shell.MenuScene) {
	sh := m.Shell
	arena := r.arena()
	r.page = view.Review{Setup: arena.Setup, Round: arena.Round, Seat: r.seat, DrawerOpen: r.page.DrawerOpen}
	for seat := range arena.Setup.Boards() {
		r.page.Names[seat] = sh.DistinctName(arena, seat)
		r.page.Figures[seat] = r.figure(seat)
	}
	r.page.Graph.Focused = m.Cursor == graphItem
	r.page.Graph.Note = r.graphNote()

	if r.ready {
		r.page.Move = r.describeMove()
		r.page.Compares = r.page.Move != nil
		r.page.Speech = r.speech()
		r.describeGraph(&r.page.Graph)
	} else {
		// The panels already stand as they most likely will, so that nothing jumps when the review is done.
		r.page.Compares = arena.Round.FrontGame(r.seat).Info().Pieces
		r.page.Speech.Words = sh.Say(text.Reviewing)
	}

	m.Shape = menu.Sheet
	m.Wallpaper = appearance.VioletWallpaper
	m.Content = &r.page
	r.addItems(m)
	m.Body = r.page.Speech.Words
}

// arena returns the boards at the cursor, with the players' names.
func (r *reviewer) arena() *view.Arena {
	arena := &view.Arena{Setup: &r.recorded.Setup, Round: r.timeline.shown}
	r.Shell.LabelArena(arena)
	return arena
}

// graphNote says how much health a giant has at the cursor, or else which of several rounds is shown.
func (r *reviewer) graphNote() string {
	sh := r.Shell
	if fight := r.timeline.shown.Fight(); fight != nil {
		giant := sh.Say(text.Characters[fight.Giant])
		return sh.Say(text.GiantHasLeft, giant, text.Number(play.PercentLeft(fight.Health, fight.FullHealth)))
	}
	if rounds := len(r.recorded.Rounds); rounds > 1 {
		return sh.Say(text.RoundOf, text.Number(r.round+1), text.Number(rounds))
	}
	return ""
}

// figure says how a seat stands that has no tray. It is "" for any other.
func (r *reviewer) figure(seat int) string {
	round := r.timeline.shown
	if board, isDrill := round.Board[seat].(*drill.Board); isDrill {
		air := board.Air()
		return r.Shell.Say(text.DepthAndAir, text.Number(board.Depth()), text.Number(100*air.Done/max(air.Total, 1)))
	}
	if r.recorded.Setup.Mode == match.Solo {
		return text.Number(round.Status[seat].Score)
	}
	return ""
}

// moment returns the moment that mattered at the cursor, or nil.
func (r *reviewer) moment() *finding.Moment {
	if r.point != noPoint && r.points[r.point].moment != nil {
		return r.points[r.point].moment
	}
	moments := r.side().Moments
	if i := slices.IndexFunc(moments, func(m finding.Moment) bool { return m.Tick == r.tick() }); i >= 0 {
		return &moments[i]
	}
	return nil
}

// move returns the move that the seat made of the piece at the cursor, or nil.
func (r *reviewer) move() *finding.Moment {
	round := r.timeline.shown
	if round.Over || round.IsOut(r.seat) {
		return nil
	}
	began := r.timeline.moveStart(r.seat, round.Tick)
	moves := r.side().Moves
	i := slices.IndexFunc(moves, func(m finding.Moment) bool { return r.timeline.moveStart(r.seat, m.Tick) == began })
	if i < 0 {
		return nil
	}
	return &moves[i]
}

// describeGraph plots the seat's chance to win or, where there is none, its game's own measure.
func (r *reviewer) describeGraph(graph *view.Graph) {
	graph.Start = r.recorded.Setup.Countdown()
	graph.End = r.timeline.end()
	graph.Cursor = r.tick()
	for _, p := range r.points {
		graph.Marks = append(graph.Marks, view.GraphMark{Tick: p.tick, Good: p.moment != nil && p.moment.Kind.Good()})
	}
	if r.side().Chance != nil {
		r.plotChance(graph)
	} else {
		r.plotStanding(graph)
	}
}

func (r *reviewer) plotChance(graph *view.Graph) {
	sh := r.Shell
	graph.IsChance = true
	graph.Title = sh.Say(text.Of, r.page.Names[r.seat], sh.Say(text.WinChance))
	for _, sample := range r.side().Chance {
		graph.Values = append(graph.Values, float32(sample)/float32(chance.Certain))
	}

	percent := func(c chance.Chance) string { return text.Number(c.Percent()) + "%" }
	if moment := r.moment(); moment != nil && moment.Before.Percent() != moment.After.Percent() {
		graph.Reading = percent(moment.Before)
		graph.Change = percent(moment.After)
		return
	}
	graph.Reading = percent(chance.Chance(graph.ValueAt(graph.Along(graph.Cursor)) * float32(chance.Certain)))
}

func (r *reviewer) plotStanding(graph *view.Graph) {
	sh := r.Shell
	measure := shell.WordsOf(r.recorded.Setup.Seats[r.seat].Rules.Game).Standing
	graph.Title = sh.Say(text.Of, r.page.Names[r.seat], sh.Say(measure))

	standing := r.side().Standing
	highest := float32(max(slices.Max(standing), 1))
	for _, sample := range standing {
		graph.Values = append(graph.Values, float32(max(sample, 0))/highest)
	}
	atCursor := graph.ValueAt(graph.Along(graph.Cursor)) * highest
	graph.Reading = text.Number(int(math.Round(float64(atCursor))))
}

func isPictured(moment finding.Moment) bool { return moment.Puyo != nil || moment.Tetro != nil }

func verdictOn(moment *finding.Moment) view.MoveVerdict {
	if moment.Kind.Good() {
		return view.GoodMove
	}
	return view.BadMove
}

// describeMove returns the picture of the move at the cursor, or nil if the seat made none.
func (r *reviewer) describeMove() *view.ReviewedMove {
	shown := &view.ReviewedMove{Moment: r.move()}
	if moment := r.moment(); moment != nil && isPictured(*moment) {
		shown = &view.ReviewedMove{Moment: moment, Verdict: verdictOn(moment)}
	}

	switch {
	case shown.Moment == nil:
		return nil
	case shown.Puyo != nil:
		shown.Played = r.puyoCaption(&shown.Puyo.Played)
		if shown.Puyo.Better.Piece != shown.Puyo.Played.Piece {
			shown.Better = r.betterPuyoCaption(&shown.Puyo.Better)
		}
	case shown.Tetro != nil:
		shown.Played = r.tetroCaption(&shown.Tetro.Played)
		if shown.Tetro.Better.Piece != shown.Tetro.Played.Piece {
			shown.Better = r.tetroCaption(&shown.Tetro.Better)
		}
	default:
		return nil
	}
	return shown
}

// speech is what Fuku says of the moment at the cursor.
func (r *reviewer) speech() view.Speech {
	sh := r.Shell
	side := r.side()
	if r.point == noPoint {
		return r.plainSpeech()
	}

	moment := r.points[r.point].moment
	if moment == nil {
		return view.Speech{
			Tag:     sh.Say(text.WhyLost),
			Title:   sh.Say(text.CauseName(side.Cause.Kind)),
			Words:   side.Cause.Explain(sh.Language()),
			Verdict: view.BadMove,
		}
	}
	return view.Speech{
		Tag:     sh.Say(text.TurningPoint, text.Number(r.point+1), text.Number(len(r.points))),
		Title:   sh.Say(moment.Kind.Title),
		Words:   moment.Explain(sh.Language()),
		Verdict: verdictOn(moment),
	}
}

// plainSpeech is what Fuku says of a moment that is no turning point.
func (r *reviewer) plainSpeech() view.Speech {
	sh := r.Shell
	round := r.timeline.shown
	var speech view.Speech
	switch {
	case round.Tick == r.timeline.end():
		speech.Title = sh.Say(text.RoundEnded)
	case round.IsOut(r.seat):
		speech.Title = sh.Say(text.AlreadyOut)
	case round.FrontGame(r.seat).Info().Pieces:
		speech.Title = sh.Say(text.MoveTitle, text.Number(round.Status[r.seat].Pieces+1))
	}

	switch {
	case len(r.points) == 0:
		speech.Words = sh.Say(cmp.Or(r.side().Unjudged, text.NothingStandsOut))
	case r.canTry():
		speech.Words = sh.Say(text.NoTurningPoint)
	default:
		speech.Words = sh.Say(text.SeeTheMarks)
	}
	return speech
}
