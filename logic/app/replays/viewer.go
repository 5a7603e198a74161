package replays

import (
	"math/big"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// SeekTicks is how far one press moves a replay that is playing.
const SeekTicks = 2 * logic.TicksPerSecond

// viewer watches a replay.
type viewer struct {
	play.Boards
	rounds   []*replay.Recording
	newMatch play.Maker
	review   func(seat, round int)
	// If it came from the list: the file's mark, what changes that, and what hears it close.
	kept       *bool
	keep, left func()

	transport view.Transport
	index     int // of the round
	playback  *replay.Playback
	owed      int32   // quarters of a tick
	dragging  bool    // the mouse button went down on the timeline
	rival     standIn // after a take-over
}

func newViewer(b play.Boards, rounds []*replay.Recording, newMatch play.Maker) *viewer {
	v := &viewer{Boards: b, rounds: rounds, newMatch: newMatch, left: func() {}, rival: standIns(b.Setup)[0]}
	v.transport.Speed = view.NormalSpeed
	v.Mode = &v.transport
	v.cue(0)
	return v
}

// cue goes to the start of a round.
func (v *viewer) cue(index int) {
	v.index, v.playback = index, replay.NewPlayback(v.Setup, v.rounds[index])
	v.transport.Ticks = v.playback.Recording.Ticks
	v.BeginRound(v.playback.Round)
	v.count()
}

// count works the tally out from the results so far.
func (v *viewer) count() {
	v.Tally = match.Tally{}
	for i, round := range v.rounds[:v.index+1] {
		if v.MatchWinner() != 0 {
			v.Tally = match.Tally{}
		}
		if winner, _, _ := round.Result(); winner != 0 && (i < v.index || v.Round.Over) {
			v.Tally.Seats[winner-1].Wins++
		}
	}
}

// Leave implements shell.Game.
func (v *viewer) Leave() { v.left() }

// Refresh implements shell.Scene.
func (v *viewer) Refresh() []shell.Action {
	v.Shell.LabelArena(&v.Arena)
	seek := text.Seek
	step := text.StepSecond
	if v.transport.Stopped {
		seek = text.StepTick
	}
	if v.Game().Info().Pieces {
		step = text.StepPiece
	}
	return []shell.Action{{Label: text.PlayPause, Buttons: logic.Confirm}, {Label: seek, Buttons: logic.Sideways}, {Label: step, Buttons: logic.Previous | logic.Next}, {Label: text.Speed, Buttons: logic.Up | logic.Down}, {Label: text.Menu, Buttons: logic.Back}}
}

// Update implements shell.Scene.
func (v *viewer) Update(in *input.Tick) {
	t := &v.transport
	over := v.Round.Over
	generation := v.Round.Generation
	v.Moved = false
	v.Shell.InvalidateIf(in.All.Pressed != 0 || in.Pointer.Wheel != 0)
	v.dragging = in.Pointer.Clicked && view.Timeline.Under(in.Pointer) || v.dragging && in.Pointer.Held
	switch pressed := in.All.Pressed; {
	case v.dragging:
		v.playback.Seek(min(max(in.Pointer.X-view.Timeline.X, 0), view.Timeline.W) * t.Ticks / view.Timeline.W)
	case in.Back || pressed.Has(logic.Pause) || in.Pointer.Clicked || in.Hidden:
		v.Pause(v.Shell.NewMenu(text.Replay, v.menu))
	case in.Confirm:
		t.Stopped = !t.Stopped
	case in.DX != 0 && t.Stopped:
		v.playback.Seek(v.Round.Tick + int32(in.DX))
	case in.DX != 0:
		v.playback.Seek(v.Round.Tick + int32(in.DX)*SeekTicks)
	case pressed.Has(logic.Next) || in.Pointer.Wheel < 0:
		v.stepPiece(1)
	case pressed.Has(logic.Previous) || in.Pointer.Wheel > 0:
		v.stepPiece(-1)
	case pressed.Has(logic.Up):
		t.Speed = min(2*t.Speed, view.MaxSpeed)
	case pressed.Has(logic.Down):
		t.Speed = max(t.Speed/2, 1)
	case !t.Stopped:
		v.advance()
	case over:
		v.SinceOver++ // the verdict comes in also while playback stands still
	}
	if v.Round.Generation != generation {
		v.SinceOver = 0
	}
	if v.Round.Over != over {
		v.count()
	}
}

// stepPiece stops at the next piece, or the one before. A game without pieces goes by seconds.
func (v *viewer) stepPiece(by int32) {
	v.transport.Stopped = true
	switch {
	case !v.Game().Info().Pieces:
		v.playback.Seek(v.Round.Tick + by*logic.TicksPerSecond)
	case by > 0:
		v.playback.NextPiece()
	default:
		v.playback.PreviousPiece()
	}
}

func (v *viewer) advance() {
	v.Moved = v.transport.Speed == view.NormalSpeed
	if v.playback.Ended() {
		v.SinceOver++
		if v.SinceOver >= shell.NextRoundTicks && v.index+1 < len(v.rounds) {
			v.cue(v.index + 1)
		}
		return
	}
	for v.owed += v.transport.Speed; v.owed >= view.NormalSpeed; v.owed -= view.NormalSpeed {
		v.playback.Step(&v.Shell.Events)
	}
}

func (v *viewer) menu(m *shell.MenuScene) {
	sh := v.Shell
	v.PausePage(m)
	m.Button(text.Restart, func() {
		v.cue(v.index)
		v.transport.Stopped = false
		m.OnBack()
	})
	m.Toggle(text.Still, &v.transport.Stopped)
	menu.Choice(&m.Menu, sh.Say(text.Speed), &v.transport.Speed, []int32{1, 2, 4, 8, 16, view.MaxSpeed}, func(speed int32) string {
		return big.NewRat(int64(speed), view.NormalSpeed).RatString() + "×"
	})
	if len(v.rounds) > 1 {
		m.Pager(text.Round, v.index, len(v.rounds), v.cue)
	}
	for seat := range v.Setup.Boards() {
		m.Add(menu.Item{Label: sh.Say(text.TakeOver, sh.DistinctName(&v.Arena, seat)), Disabled: v.Round.Over, Choose: func() { v.takeOver(seat) }})
	}
	if v.Setup.Boards() > 1 {
		menu.Choice(&m.Menu, sh.Say(text.OtherBoard), &v.rival, standIns(v.Setup), func(s standIn) string { return standInName(sh, s) })
	}
	m.Button(text.Review, func() { v.review(play.FirstPerson(v.Setup), v.index) })
	if v.kept != nil {
		m.Toggle(text.Keep, v.kept).Change = func(int) { v.keep() }
	}
	m.Button(text.StopWatching, func() { sh.Dismiss(v) })
}

// takeOver lets a person play on from where the replay stands. The game waits in
// its pause menu, so that they can get ready.
func (v *viewer) takeOver(seat int) {
	p := takeOver(v.newMatch, v.Seats.Roster, &v.Arena, v.playback.Recording, seat, v.rival, false)
	v.transport.Stopped = true
	v.Shell.PopTo(v)
	p.OpenPaused()
}
