package tetrocoach_test

import (
	"flag"
	"slices"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
)

var (
	rounds    = flag.Int("rounds", 0, "to play for each figure; with 0, only a few are played")
	firstSeed = flag.Uint64("seed", 1, "of the first round")
)

// seeds returns the seeds of a measurement: a few, or as many as the flag asks for.
func seeds(few int) (list []uint64) {
	for i := range max(few, *rounds) {
		list = append(list, *firstSeed+uint64(i))
	}
	return list
}

// setupOf seats some players at a preset of Blocks. One plays alone.
func setupOf(preset string, players ...match.Who) *match.Setup {
	setup := &match.Setup{Mode: match.Solo, FirstTo: 1}
	if len(players) > 1 {
		setup.Mode, setup.Count = match.Versus, int32(len(players))
	}
	for seat, who := range players {
		setup.Seats[seat].Who = who
		setup.Seats[seat].Rules, _ = match.Preset(match.Tetro, preset)
	}
	return setup
}

// againstRensa makes the second seat play tsu.
func againstRensa(setup *match.Setup) *match.Setup {
	setup.Seats[1].Rules, _ = match.Preset(match.Puyo, "tsu")
	return setup
}

func runnerOf(setup *match.Setup, seed uint64) match.Runner {
	return cpu.NewRunner(setup, match.NewRound(setup, seed))
}

func record(runner match.Runner, ticks int32) *replay.Recording {
	recording := replay.NewRecording(runner.Round.Seed)
	for !runner.Round.Over && runner.Round.Tick < ticks {
		recording.Note(runner.Round, runner.Step(nil))
	}
	return recording
}

// reviewed is a round that was played to its end, with its review.
type reviewed struct {
	setup     *match.Setup
	recording *replay.Recording
	ended     *match.Round
	sides     []review.Side
}

func playOut(setup *match.Setup, runner match.Runner) reviewed {
	recording := record(runner, match.MaxRoundTicks)
	return reviewed{setup, recording, runner.Round, review.Round(setup, recording)}
}

func faultsOf(side review.Side) []finding.Moment {
	return slices.DeleteFunc(slices.Clone(side.Moments), func(m finding.Moment) bool { return m.Kind.Good() })
}

// roundAt returns the round as it stood at a tick.
func (r *reviewed) roundAt(tick int32) *match.Round {
	playback := replay.NewPlayback(r.setup, r.recording)
	playback.Seek(tick)
	return playback.Round
}

// pace is how quickly a pupil plays: the ticks before the first press, and from each press to the next.
type pace struct{ think, press int }

// The quickest of these paces is kept to only where pieces fall too fast for the others.
var paces = []pace{{12, 6}, {2, 2}, {0, 1}}

// pressesFor finds buttons that lock a piece in a place, with a kind of spin, by trying them on copies of a real
// board. It shares no code with the review's own search for moves.
func pressesFor(board *tetro.Board, piece tetro.Piece, spin tetro.Spin, holds bool) ([]logic.Pad, bool) {
	for _, p := range paces {
		if pads, found := p.search(board, piece, spin, holds); found {
			return pads, true
		}
	}
	return nil, false
}

// attempt is a copy of a board, and the buttons that were pressed on it.
type attempt struct {
	board tetro.Board
	pads  []logic.Pad
}

// then presses more buttons on a copy, as far as the piece's lock.
func (a *attempt) then(pads ...logic.Pad) *attempt {
	next := &attempt{a.board, slices.Clone(a.pads)}
	for _, pad := range pads {
		if next.board.Phase() == tetro.Falling {
			next.board.Step(pad, 0, nil)
			next.pads = append(next.pads, pad)
		}
	}
	return next
}

func (p pace) tap(button logic.Buttons) []logic.Pad {
	return append([]logic.Pad{logic.Tap(button)}, make([]logic.Pad, p.press-1)...)
}

// lowered holds down until the piece has landed.
func (a *attempt) lowered() *attempt {
	next := a.then(logic.Push(logic.Down))
	for {
		state, rules := next.board.Visible(), next.board.Rules()
		if state.Phase != tetro.Falling || rules.Motion(&state.Grid, 1).Grounded(state.Fall.Piece) {
			return next
		}
		next.board.Step(logic.Pad{Held: logic.Down}, 0, nil)
		next.pads = append(next.pads, logic.Pad{Held: logic.Down})
	}
}

func (p pace) search(board *tetro.Board, piece tetro.Piece, spin tetro.Spin, holds bool) ([]logic.Pad, bool) {
	rules := board.Rules()
	first := (&attempt{board: *board}).then(make([]logic.Pad, p.think)...)
	if holds {
		first = first.then(p.tap(logic.Hold)...)
	}

	type place struct {
		tetro.Piece
		tetro.Spin
	}
	seen := map[place]bool{}
	for queue := []*attempt{first}; len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		state := a.board.Visible()
		motion := rules.Motion(&state.Grid, 1)
		at := place{state.Fall.Piece, motion.Spin(&state.Fall)}
		if seen[at] {
			continue
		}
		seen[at] = true

		if state.Phase != tetro.Falling || rules.Pieces.SameCells(motion.Landing(at.Piece), piece) {
			done := a.then(slices.Repeat([]logic.Pad{logic.Tap(logic.HardDrop)}, logic.TicksPerSecond)...)
			made := done.board.LastClear()
			spun := made.Age == 0 && made.Spin == spin || made.Age != 0 && spin == tetro.NoSpin
			if spun && rules.Pieces.SameCells(done.board.Visible().Fall.Piece, piece) {
				return done.pads, true
			}
		}
		if state.Phase == tetro.Falling {
			for _, button := range []logic.Buttons{logic.Clockwise, logic.Anticlockwise, logic.Left, logic.Right} {
				queue = append(queue, a.then(p.tap(button)...))
			}
			queue = append(queue, a.lowered())
			if rules.HiddenRows == 0 {
				queue = append(queue, a.then(p.tap(logic.Down)...)) // A piece must leave the ceiling before it can turn.
			}
		}
	}
	return nil, false
}

// pressesOf finds the buttons of one of a moment's two moves.
func pressesOf(round *match.Round, m *finding.Moment, move *finding.TetroOutcome) ([]logic.Pad, bool) {
	return pressesFor(round.Board[m.Seat].(*tetro.Board), move.Piece, move.Clear.Spin, move.Holds)
}

// puppet presses some buttons, and then lets a player go on.
type puppet struct {
	logic.Player
	pads []logic.Pad
}

func (p *puppet) Buttons(view logic.View) logic.Pad {
	if len(p.pads) == 0 {
		return p.Player.Buttons(view)
	}
	pad := p.pads[0]
	p.pads = p.pads[1:]
	return pad
}
