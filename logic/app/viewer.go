package app

import (
	"math/big"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// Speeds of playback are counted in quarters.
const (
	NormalSpeed = 4
	maxSpeed    = 8 * NormalSpeed
)

const seekTicks = 2 * logic.TicksPerSecond

// Transport is the state of a replay's controls.
type Transport struct {
	Ticks   int32 // the round's length
	Speed   int32
	Stopped bool
}

// Timeline is a replay's bar.
var Timeline = menu.Box{X: 500, Y: 14, W: 280, H: 24}

// viewer watches a replay.
type viewer struct {
	boards
	rounds  []*replay.Recording
	newPlay func(match.Setup) *play
	review  func(seat, round int)
	// If it came from the list: the file's mark, what changes that, and what hears it close.
	kept       *bool
	keep, left func()

	index    int // of the round
	playback *replay.Playback
	owed     int32   // quarters of a tick
	dragging bool    // the mouse button went down on the timeline
	rival    standIn // after a take-over
}

func newViewer(b boards, rounds []*replay.Recording, newPlay func(match.Setup) *play) *viewer {
	v := &viewer{boards: b, rounds: rounds, newPlay: newPlay, left: func() {}, rival: standIns(b.Setup)[0]}
	v.Transport = &Transport{Speed: NormalSpeed}
	v.cue(0)
	return v
}

// cue goes to the start of a round.
func (v *viewer) cue(index int) {
	v.index, v.playback = index, replay.NewPlayback(v.Setup, v.rounds[index])
	v.Transport.Ticks = v.playback.Recording.Ticks
	v.begin(v.playback.Round)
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

func (v *viewer) leave() { v.left() }

func (v *viewer) refresh() []action {
	v.label(v.sh)
	seek := text.Seek
	step := text.StepSecond
	if v.Transport.Stopped {
		seek = text.StepTick
	}
	if v.Game().Info().Pieces {
		step = text.StepPiece
	}
	return []action{{text.PlayPause, logic.Confirm}, {seek, logic.Sideways}, {step, logic.Previous | logic.Next}, {text.Speed, logic.Up | logic.Down}, {text.Menu, logic.Back}}
}

func (v *viewer) update(in *input.Tick) {
	t := v.Transport
	over := v.Round.Over
	generation := v.Round.Generation
	v.Moved = false
	v.sh.stale = v.sh.stale || in.All.Pressed != 0 || in.Pointer.Wheel != 0
	v.dragging = in.Pointer.Clicked && Timeline.Under(in.Pointer) || v.dragging && in.Pointer.Held
	switch pressed := in.All.Pressed; {
	case v.dragging:
		v.playback.Seek(min(max(in.Pointer.X-Timeline.X, 0), Timeline.W) * t.Ticks / Timeline.W)
	case in.Back || pressed.Has(logic.Pause) || in.Pointer.Clicked || in.Hidden:
		v.pause(v.sh.newMenu(text.Replay, v.menu))
	case in.Confirm:
		t.Stopped = !t.Stopped
	case in.DX != 0 && t.Stopped:
		v.playback.Seek(v.Round.Tick + int32(in.DX))
	case in.DX != 0:
		v.playback.Seek(v.Round.Tick + int32(in.DX)*seekTicks)
	case pressed.Has(logic.Next) || in.Pointer.Wheel < 0:
		v.stepPiece(1)
	case pressed.Has(logic.Previous) || in.Pointer.Wheel > 0:
		v.stepPiece(-1)
	case pressed.Has(logic.Up):
		t.Speed = min(2*t.Speed, maxSpeed)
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
	v.Transport.Stopped = true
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
	v.Moved = v.Transport.Speed == NormalSpeed
	if v.playback.Ended() {
		v.SinceOver++
		if v.SinceOver >= nextRoundTicks && v.index+1 < len(v.rounds) {
			v.cue(v.index + 1)
		}
		return
	}
	for v.owed += v.Transport.Speed; v.owed >= NormalSpeed; v.owed -= NormalSpeed {
		v.playback.Step(&v.sh.Events)
	}
}

func (v *viewer) menu(m *menuScene) {
	sh := v.sh
	v.pausePage(m)
	m.Button(text.Restart, func() {
		v.cue(v.index)
		v.Transport.Stopped = false
		m.back()
	})
	m.Toggle(text.Still, &v.Transport.Stopped)
	menu.Choice(&m.Menu, sh.say(text.Speed), &v.Transport.Speed, []int32{1, 2, 4, 8, 16, maxSpeed}, func(speed int32) string {
		return big.NewRat(int64(speed), NormalSpeed).RatString() + "×"
	})
	if len(v.rounds) > 1 {
		m.Pager(text.Round, v.index, len(v.rounds), v.cue)
	}
	for seat := range v.Setup.Boards() {
		m.Add(menu.Item{Label: sh.say(text.TakeOver, v.distinctName(sh, seat)), Disabled: v.Round.Over, Choose: func() { v.takeOver(seat) }})
	}
	if v.Setup.Boards() == 2 {
		menu.Choice(&m.Menu, sh.say(text.OtherBoard), &v.rival, standIns(v.Setup), sh.standInName)
	}
	m.Button(text.Review, func() { v.review(firstPerson(v.Setup), v.index) })
	if v.kept != nil {
		m.Toggle(text.Keep, v.kept).Change = func(int) { v.keep() }
	}
	m.Button(text.StopWatching, func() { sh.close(v) })
}

// takeOver lets a person play on from where the replay stands. The game waits in
// its pause menu, so that they can get ready.
func (v *viewer) takeOver(seat int) {
	p := takeOver(v.newPlay, v.seats.roster, &v.Arena, v.playback.Recording, seat, v.rival)
	v.Transport.Stopped = true
	v.sh.popTo(v)
	p.open()
	p.pause(p.pauseMenu())
}
