package replays

import (
	"math/big"

	"rensa/logic"
	"rensa/logic/app/clips"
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

// viewer is the scene that plays a replay.
type viewer struct {
	play.Boards
	recorded *replay.Replay
	clips    *clips.Clips
	newMatch play.Maker
	review   func(round int)

	// The list of replays sets kept and keep, if the replay was opened from there.
	kept    *bool  // whether the file is marked never to be deleted to make room
	keep    func() // switches the file's mark on or off
	onLeave func()

	transport view.Transport // the speed, and whether playback is stopped
	index     int            // which round is playing
	playback  *replay.Playback
	owed      int32   // playing time that has not yet made a whole tick, in quarters of a tick
	dragging  bool    // the mouse button went down on the timeline
	others    standIn // who gets the other boards if a person plays on from the replay

	clipPrompt shell.Action // as it was last shown
}

func newViewer(b play.Boards, recorded *replay.Replay, newMatch play.Maker, clips *clips.Clips) *viewer {
	v := &viewer{Boards: b, recorded: recorded, newMatch: newMatch, clips: clips, onLeave: func() {}}
	v.others = usualStandIn(b.Setup)
	v.transport.Speed = view.NormalSpeed
	v.Mode = &v.transport
	v.cue(0)
	return v
}

// cue goes to the start of a round.
func (v *viewer) cue(index int) {
	v.transport.Marked = v.transport.Marked && index == v.index
	v.index = index
	v.playback = replay.NewPlayback(v.Setup, v.recorded.Rounds[index])
	v.transport.Ticks = v.playback.Recording.Ticks
	v.BeginRound(v.playback.Round)
	v.recountWins()
}

// recountWins works out each seat's wins from the rounds that have ended so far. A replay may hold several matches.
func (v *viewer) recountWins() {
	v.Tally = match.Tally{}
	for i, round := range v.recorded.Rounds[:v.index+1] {
		if v.MatchWinner() != 0 {
			v.Tally = match.Tally{}
		}
		winner, _, _ := round.Result()
		ended := i < v.index || v.Round.Over
		if !ended || winner == 0 {
			continue
		}
		for seat := range v.Setup.Mates(winner - 1).All() {
			v.Tally.Seats[seat].Wins++
		}
	}
}

// Leave implements shell.Game.
func (v *viewer) Leave() { v.onLeave() }

// Refresh implements shell.Scene.
func (v *viewer) Refresh() []shell.Action {
	v.Shell.LabelArena(&v.Arena)

	seek := text.Seek
	if v.transport.Stopped {
		seek = text.StepTick
	}
	step := text.StepSecond
	if v.Game().Info().Pieces {
		step = text.StepPiece
	}

	v.clipPrompt = v.clipAction()
	return []shell.Action{
		{Label: text.PlayPause, Buttons: logic.Confirm},
		{Label: seek, Buttons: logic.Sideways},
		{Label: step, Buttons: logic.Previous | logic.Next},
		{Label: text.Speed, Buttons: logic.Up | logic.Down},
		v.clipPrompt,
		{Label: text.Menu, Buttons: logic.Back},
	}
}

// Update implements shell.Scene.
func (v *viewer) Update(in *input.Tick) {
	transport := &v.transport
	over := v.Round.Over
	generation := v.Round.Generation
	pressed := in.All.Pressed
	v.Moved = false
	v.Shell.InvalidateIf(pressed != 0 || in.Pointer.Wheel != 0)

	grabbed := in.Pointer.Clicked && view.Timeline.Under(in.Pointer)
	v.dragging = grabbed || (v.dragging && in.Pointer.Held)

	switch {
	case v.dragging:
		along := min(max(in.Pointer.X-view.Timeline.X, 0), view.Timeline.W)
		v.playback.Seek(along * transport.Ticks / view.Timeline.W)
	case in.Back || pressed.Has(logic.Pause) || in.Pointer.Clicked || in.Hidden:
		v.Pause(v.Shell.NewMenu(text.Replay, v.pauseMenu))
	case in.Confirm:
		transport.Stopped = !transport.Stopped
	case pressed.Has(logic.Extra):
		v.saveClip()
	case in.DX != 0 && transport.Stopped:
		v.playback.Seek(v.Round.Tick + int32(in.DX))
	case in.DX != 0:
		v.playback.Seek(v.Round.Tick + int32(in.DX)*SeekTicks)
	case pressed.Has(logic.Next) || in.Pointer.Wheel < 0:
		v.stepPiece(1)
	case pressed.Has(logic.Previous) || in.Pointer.Wheel > 0:
		v.stepPiece(-1)
	case pressed.Has(logic.Up):
		transport.Speed = min(2*transport.Speed, view.MaxSpeed)
	case pressed.Has(logic.Down):
		transport.Speed = max(transport.Speed/2, 1)
	case !transport.Stopped:
		v.advance()
	case over:
		// The words that say who has won slide in even while playback is stopped.
		v.SinceOver++
	}
	if v.Round.Generation != generation {
		v.SinceOver = 0
	}
	// Moving on changes the stretch or the round, and with it what the button for clips would do.
	v.Shell.InvalidateIf(v.clipAction() != v.clipPrompt)
	if v.Round.Over != over {
		v.recountWins()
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

// advance plays as many ticks as the speed calls for. Some time after a round has ended, it goes on to the next round,
// unless a stretch is being chosen.
func (v *viewer) advance() {
	v.Moved = v.transport.Speed == view.NormalSpeed
	if v.playback.Ended() {
		v.SinceOver++
		goesOn := v.index+1 < len(v.recorded.Rounds) && !v.transport.Marked
		if goesOn && v.SinceOver >= shell.NextRoundTicks {
			v.cue(v.index + 1)
		}
		return
	}

	v.owed += v.transport.Speed
	for v.owed >= view.NormalSpeed {
		v.playback.Step(&v.Shell.Events)
		v.owed -= view.NormalSpeed
	}
}

func (v *viewer) pauseMenu(m *shell.MenuScene) {
	v.PausePage(m)
	m.Button(text.Restart, func() {
		v.cue(v.index)
		v.transport.Stopped = false
		m.OnBack()
	})
	m.Toggle(text.Still, &v.transport.Stopped)
	speeds := []int32{1, 2, 4, 8, 16, view.MaxSpeed}
	menu.Choice(&m.Menu, v.Shell.Say(text.Speed), &v.transport.Speed, speeds, speedLabel)
	if len(v.recorded.Rounds) > 1 {
		m.Pager(text.Round, v.index, len(v.recorded.Rounds), v.cue)
	}

	v.addClipItems(m)

	// Playing on is about a board and its rivals, which a boss fight lacks.
	if !v.IsFight() {
		v.addTakeOver(m)
	}
	m.Button(text.Review, func() { v.review(v.index) })
	if v.kept != nil {
		keep := m.Toggle(text.Keep, v.kept)
		keep.Change = func(int) { v.keep() }
	}
	m.Button(text.StopWatching, func() { v.Shell.Dismiss(v) })
}

// speedLabel writes a speed as a multiple of the normal one, such as "1/4×".
func speedLabel(speed int32) string {
	return big.NewRat(int64(speed), view.NormalSpeed).RatString() + "×"
}

// addTakeOver adds an item for playing on from here on each board, and the choice of who then plays the rest.
func (v *viewer) addTakeOver(m *shell.MenuScene) {
	sh := v.Shell
	for seat := range v.Setup.Boards() {
		m.Add(menu.Item{
			Label:    sh.Say(text.TakeOver, sh.DistinctName(&v.Arena, seat)),
			Disabled: v.Round.Over || v.Round.IsOut(seat),
			Choose:   func() { v.takeOver(seat) },
		})
	}
	if v.Setup.Boards() > 1 {
		name := func(s standIn) string { return standInName(sh, v.Setup, s) }
		label := text.OtherBoards
		if v.Setup.IsDuel() {
			label = text.OtherBoard
		}
		menu.Choice(&m.Menu, sh.Say(label), &v.others, standIns(v.Setup), name)
	}
}

// takeOver lets a person play on from where the replay stands. The game waits in
// its pause menu, so that they can get ready.
func (v *viewer) takeOver(seat int) {
	how := takeover{from: &v.Arena, recording: v.playback.Recording, seat: seat, others: v.others}
	p := how.begin(v.newMatch, v.Seats.Roster)
	v.transport.Stopped = true
	v.Shell.PopTo(v)
	p.OpenPaused()
}
