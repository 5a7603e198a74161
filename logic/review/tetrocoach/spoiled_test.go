package tetrocoach_test

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
)

// move is a placement, with what a spoiler wants to know of it.
type move struct {
	tetrobot.Placement
	before, after tetro.Grid
	lines, rating int
}

func (m *move) holesMade() int { return m.after.Holes() - m.before.Holes() }

// A vice picks a bad move out of all that a piece has, which are in order from the best. It may leave the piece alone.
type vice func(s *spoiler, view logic.View, moves []move) (chosen int)

const leaveAlone = -1

// spoiler is a CPU with a vice.
type spoiler struct {
	puppet
	vice    vice
	dawdles int // ticks that it waits before each piece
	random  logic.Rand
	adviser *tetrobot.Adviser
	pieces  int32   // the number of the latest piece that it has seen
	spoiled []int32 // the numbers of the pieces that it misplaced
}

func spoil(runner *match.Runner, v vice, spins bool) *spoiler {
	s := &spoiler{
		puppet:  puppet{Player: runner.Players[0]},
		vice:    v,
		random:  logic.NewRand(runner.Round.Seed, logic.DecorationStream),
		adviser: tetrobot.NewAdviser(tetrobot.Habits{Level: 4, Holds: spins, Spins: spins}),
	}
	runner.Players[0] = s
	return s
}

func (s *spoiler) Buttons(view logic.View) logic.Pad {
	board := view.Own.(*tetro.Board)
	if board.Phase() == tetro.Falling && board.Status().Pieces >= s.pieces {
		s.pieces = board.Status().Pieces + 1
		s.pads = make([]logic.Pad, s.dawdles)
		if s.vice != nil {
			s.consider(view, board)
		}
	}
	return s.puppet.Buttons(view)
}

func (s *spoiler) consider(view logic.View, board *tetro.Board) {
	state, rules := board.Visible(), board.Rules()
	s.adviser.Look(&rules, &state, view.OwnTray)
	var moves []move
	for _, p := range s.adviser.Placements() {
		m := move{Placement: p, before: state.Grid, after: state.Grid, rating: int(s.adviser.Glance(p))}
		full := m.after.Place(board.Shape(p.Piece.Kind, p.Piece.State), int(p.Piece.X), int(p.Piece.Y))
		m.after.Remove(full)
		m.lines = full.Count()
		moves = append(moves, m)
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(b.rating, a.rating) })

	if chosen := s.vice(s, view, moves); chosen != leaveAlone {
		m := moves[chosen]
		s.pads, _ = pressesFor(board, m.Piece, m.Spin, m.Holds)
		s.spoiled = append(s.spoiled, s.pieces)
	}
}

func makesHoles(s *spoiler, _ logic.View, moves []move) int {
	if !s.random.Chance(15) {
		return leaveAlone
	}
	return slices.IndexFunc(moves, func(m move) bool { return m.holesMade() > 0 })
}

// takesFour reports whether an upright I would clear four rows in some column.
func takesFour(grid tetro.Grid) bool {
	for x := range tetro.Width {
		y := grid.Top()
		for y > 0 && grid.Row(y-1)>>x&1 == 0 {
			y--
		}
		if y+3 < grid.Top() && grid.Row(y)&grid.Row(y+1)&grid.Row(y+2)&grid.Row(y+3)|1<<x == tetro.FullRow {
			return true
		}
	}
	return false
}

func wastesWells(_ *spoiler, _ logic.View, moves []move) int {
	if !takesFour(moves[0].before) {
		return leaveAlone
	}
	return slices.IndexFunc(moves, func(m move) bool { return m.lines < 3 && !takesFour(m.after) })
}

func missesSpins(_ *spoiler, _ logic.View, moves []move) int {
	if !slices.ContainsFunc(moves, func(m move) bool { return m.Spin == tetro.FullSpin && m.lines >= 2 }) {
		return leaveAlone
	}
	return slices.IndexFunc(moves, func(m move) bool {
		rows, _ := tetrobot.SpinSlot(&m.after)
		return m.Spin == tetro.NoSpin && rows < 2
	})
}

func neverCancels(_ *spoiler, view logic.View, moves []move) int {
	if view.OwnTray.Total() == 0 || !slices.ContainsFunc(moves, func(m move) bool { return m.lines > 2 }) {
		return leaveAlone
	}
	return slices.IndexFunc(moves, func(m move) bool { return m.lines == 0 })
}

func clearsAtOnce(_ *spoiler, _ logic.View, moves []move) int {
	return slices.IndexFunc(moves, func(m move) bool { return m.lines > 0 && m.lines < 3 && m.holesMade() <= 0 })
}

// blocksEntry piles pieces up in the middle as soon as the stack there is more than half as high as the board.
func blocksEntry(_ *spoiler, _ logic.View, moves []move) int {
	const middle = 0b0000110000
	before := &moves[0].before
	if before.Top() < 13 || moves[0].rating <= tetrobot.Doomed {
		return leaveAlone
	}
	return slices.IndexFunc(moves, func(m move) bool { return m.after.Row(before.Top())&middle != 0 })
}

func TestASpoiledCPUIsToldOfItsVice(t *testing.T) {
	equals := func(level int) *match.Setup { return setupOf("modern", match.CPU(level), match.CPU(level)) }
	cases := []struct {
		want    cause.Kind
		setup   *match.Setup
		vice    vice
		dawdles int
		few     int
	}{
		{want: cause.LeftHoles, setup: equals(3), vice: makesHoles, few: 3},
		{want: cause.WastedWell, setup: equals(4), vice: wastesWells, few: 3},
		{want: cause.MissedSpin, setup: equals(5), vice: missesSpins},
		{want: cause.MissedCancel, setup: againstRensa(equals(4)), vice: neverCancels},
		{want: cause.SmallClears, setup: equals(3), vice: clearsAtOnce, few: 3},
		{want: cause.BlockedEntry, setup: equals(3), vice: blocksEntry, few: 3},
		{want: cause.StackedSlowly, setup: equals(3), dawdles: 40, few: 3},
	}
	for _, c := range cases {
		t.Run(string(c.want), func(t *testing.T) {
			if len(seeds(c.few)) == 0 {
				t.Skip("these CPUs are too slow without -rounds")
			}
			named := map[cause.Kind]int{}
			for _, seed := range seeds(c.few) {
				runner := runnerOf(c.setup, seed)
				spoil(&runner, c.vice, c.want == cause.MissedSpin).dawdles = c.dawdles
				if lost := playOut(c.setup, runner).sides[0].Cause; lost != nil {
					named[lost.Kind]++
				}
			}
			t.Log(named)
			// A few rounds can show only that the cause is named at all.
			if named[c.want] == 0 || *rounds > 0 && named[c.want] < slices.Max(slices.Collect(maps.Values(named))) {
				t.Error("it is not named most often")
			}
		})
	}
}

// plantsOnce leaves at least two holes with one piece early in the round, where it could have left none.
func plantsOnce(s *spoiler, _ logic.View, moves []move) int {
	if len(s.spoiled) > 0 || s.pieces < 10 || moves[0].holesMade() > 0 || !s.random.Chance(20) {
		return leaveAlone
	}
	logic.Shuffle(&s.random, moves)
	return slices.IndexFunc(moves, func(m move) bool { return m.holesMade() >= 2 })
}

func TestAPlantedMoveIsAmongTheFirstThreeFaults(t *testing.T) {
	setup := setupOf("modern", match.CPU(3), match.CPU(3))
	var planted, named int
	for _, seed := range seeds(5) {
		runner := runnerOf(setup, seed)
		s := spoil(&runner, plantsOnce, false)
		faults := faultsOf(playOut(setup, runner).sides[0])
		if len(s.spoiled) == 0 {
			continue
		}
		planted++
		if slices.ContainsFunc(faults[:min(len(faults), 3)], func(m finding.Moment) bool { return m.Piece == s.spoiled[0] }) {
			named++
		} else {
			t.Logf("seed %d: move %d is not named", seed, s.spoiled[0])
		}
	}
	t.Logf("named %d of %d", named, planted)
	if planted == 0 || 100*named < 80*planted {
		t.Error("want 80 in 100")
	}
}
