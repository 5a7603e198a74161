package puyocoach_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
)

// habit may choose the move for a pair that has just appeared, in place of the CPU.
type habit func(view *logic.View, seen *puyo.VisibleState) (move puyo.Piece, chosen bool)

// meddler is a CPU that has a habit.
type meddler struct {
	logic.Player
	habit   habit
	piece   int32 // the number of the latest piece that the habit chose a move for, from 1
	presses []logic.Buttons
}

func withHabit(h habit) spoiler {
	return func(cpu logic.Player) logic.Player { return &meddler{Player: cpu, habit: h} }
}

// pressTicks is the time between a meddler's presses. It makes a meddler about as fast as level 3.
const pressTicks = 12

func (m *meddler) Buttons(view logic.View) logic.Pad {
	seen := view.Own.(*puyo.Board).Visible()
	if seen.Phase != puyo.Steering {
		return m.Player.Buttons(view)
	}
	if seen.Control.Age == 0 {
		if move, chosen := m.habit(&view, &seen); chosen {
			m.piece = seen.Pieces + 1
			m.presses = pressesFor(move)
		}
	}

	switch {
	case m.piece != seen.Pieces+1:
		return m.Player.Buttons(view)
	case len(m.presses) == 0:
		return logic.Pad{Held: logic.Down}
	case seen.Control.Age%pressTicks != 0 && seen.Field.Filled().Without(puyo.Rows(7)) == puyo.Mask{}:
		return logic.Pad{}
	}
	press := m.presses[0]
	m.presses = m.presses[1:]
	return logic.Tap(press)
}

func pressesFor(pair puyo.Piece) []logic.Buttons {
	return slices.Concat(
		slices.Repeat([]logic.Buttons{logic.Clockwise}, int(pair.Facing)),
		slices.Repeat([]logic.Buttons{logic.Left}, max(puyo.SpawnX-int(pair.X), 0)),
		slices.Repeat([]logic.Buttons{logic.Right}, max(int(pair.X)-puyo.SpawnX, 0)),
	)
}

// tried is a move, with the chain that it fires and the field that it leaves.
type tried struct {
	piece puyo.Piece
	links int32
	after puyo.Field
}

func movesOf(field puyo.Field, colours puyo.Colours) (moves []tried) {
	var heights puyo.Heights
	heights.Measure(&field)
	for move := range heights.Moves(colours).All {
		m := tried{piece: move.Pair(colours), after: field}
		m.after.Place(m.piece)
		m.links = m.after.Resolve(&puyo.Scoring{}).Links
		if m.after.HasRoom() {
			moves = append(moves, m)
		}
	}
	return moves
}

// firesEarly fires any chain as soon as it can.
func firesEarly(_ *logic.View, seen *puyo.VisibleState) (puyo.Piece, bool) {
	for _, m := range movesOf(seen.Field, seen.Control.Piece.Colours) {
		if m.links >= 2 {
			return m.piece, true
		}
	}
	return puyo.Piece{}, false
}

// neverAnswers builds on whenever it could fire at an attack.
func neverAnswers(view *logic.View, seen *puyo.VisibleState) (puyo.Piece, bool) {
	attacked := view.OwnTray.Total() > 0 || view.Rival.Status().Chaining
	if _, canFire := firesEarly(view, seen); !attacked || !canFire {
		return puyo.Piece{}, false
	}
	return bestQuietMove(seen)
}

// bestQuietMove is the move that pops nothing, keeps the longest chain, and leaves the third column lowest.
func bestQuietMove(seen *puyo.VisibleState) (best puyo.Piece, found bool) {
	var bestWorth int32
	for _, m := range movesOf(seen.Field, seen.Control.Piece.Colours) {
		worth := 100*plainHeld(&m.after) + puyo.Height - int32(m.after.Top(puyo.SpawnX))
		if m.links == 0 && worth > bestWorth {
			best = m.piece
			bestWorth = worth
		}
	}
	return best, bestWorth > 0
}

// popsAtOnce pops any group as soon as it can, as many beginners do.
func popsAtOnce(_ *logic.View, seen *puyo.VisibleState) (puyo.Piece, bool) {
	moves := movesOf(seen.Field, seen.Control.Piece.Colours)
	if len(moves) == 0 {
		return puyo.Piece{}, false
	}
	worth := func(m tried) int32 {
		joined := m.after.Connections()
		if m.links == 1 {
			return 1000
		}
		return 3*joined.Threes + joined.Twos - 1000*m.links - int32(m.after.Top(puyo.SpawnX))
	}
	return slices.MaxFunc(moves, func(a, b tried) int { return int(worth(a) - worth(b)) }).piece, true
}

// seldomSteers lets two pairs in three fall where they appear.
func seldomSteers(_ *logic.View, seen *puyo.VisibleState) (puyo.Piece, bool) {
	return seen.Control.Piece, seen.Pieces%3 != 0
}

// dawdler is a CPU that steers as usual, but waits before it drops a pair.
type dawdler struct{ logic.Player }

func (d dawdler) Buttons(view logic.View) logic.Pad {
	const waitTicks = 90
	pad := d.Player.Buttons(view)
	if view.Own.(*puyo.Board).Visible().Control.Age < waitTicks {
		pad.Held &^= logic.Down | logic.HardDrop
		pad.Pressed &^= logic.Down | logic.HardDrop
	}
	return pad
}

func TestASpoiledCPUIsToldWhatSpoiledIt(t *testing.T) {
	ways := []struct {
		name  string
		spoil spoiler
		want  cause.Kind
	}{
		{"fires early", withHabit(firesEarly), cause.FiredTooSoon},
		{"never answers", withHabit(neverAnswers), cause.IgnoredAttack},
		{"builds slowly", func(cpu logic.Player) logic.Player { return dawdler{cpu} }, cause.BuiltSlowly},
		{"pops at once", withHabit(popsAtOnce), cause.NoChain},
		{"seldom steers", withHabit(seldomSteers), cause.ToppedOut},
	}
	// Against a weaker rival, nearly every loss is due to the habit. Against an equal, many have other causes.
	rivals := [][2]logic.Grade{{40, 30}, {30, 30}}
	rules := presets
	if !measuring() {
		rivals = rivals[:1]
		rules = []string{"tsu"}
	}

	for _, way := range ways {
		all := causeCounts{}
		for _, preset := range rules {
			for _, grades := range rivals {
				counts := causeCounts{}
				for i := range uint64(rounds(3)) {
					if p := play(duel(t, preset, grades[0], grades[1]), *firstSeed+i, way.spoil); p.ended.Winner == 2 {
						counts.add(&p.sides[0])
						all.add(&p.sides[0])
						checkClaims(t, &p, 0)
					}
				}
				t.Logf("%s, %s, %v: %v", way.name, preset, grades, counts)
			}
		}

		t.Logf("%s: named in %d of %d losses", way.name, all[way.want], all.total())
		if all[way.want] == 0 {
			t.Errorf("a CPU that %s is never told so", way.name)
		}
		if got := all.commonest(); measuring() && got != way.want {
			t.Errorf("a CPU that %s is most often told %q", way.name, got)
		}
	}
}

// planter has the habit that once, when it holds a long chain, it makes a random one of the moves that halve the chain
// beyond what the next pair can mend.
type planter struct {
	random  logic.Rand
	planted int32 // the number of the piece, from 1
}

func (p *planter) plant(view *logic.View, seen *puyo.VisibleState) (puyo.Piece, bool) {
	const longChain = 5
	if p.planted != 0 || view.OwnTray.Total() > 0 {
		return puyo.Piece{}, false
	}
	held := plainHeld(&seen.Field)
	if held < longChain {
		return puyo.Piece{}, false
	}

	mends := func(m tried) bool { return max(m.links, plainHeld(&m.after)) >= held }
	var ruinous []puyo.Piece
	for _, m := range movesOf(seen.Field, seen.Control.Piece.Colours) {
		halves := 2*max(m.links, plainHeld(&m.after)) <= held
		if halves && !slices.ContainsFunc(movesOf(m.after, seen.Next[0]), mends) {
			ruinous = append(ruinous, m.piece)
		}
	}
	if len(ruinous) == 0 {
		return puyo.Piece{}, false
	}
	p.planted = seen.Pieces + 1
	return ruinous[p.random.Intn(len(ruinous))], true
}

func TestAPlantedMoveIsAmongTheFirstThreeFaults(t *testing.T) {
	for _, preset := range presets {
		var planted, named int
		for seed := *firstSeed; planted < rounds(2); seed++ {
			saboteur := planter{random: logic.NewRand(seed, logic.DecorationStream)}
			p := play(duel(t, preset, 40, 40), seed, withHabit(saboteur.plant))
			if saboteur.planted == 0 {
				continue
			}

			planted++
			faults := faultsOf(&p.sides[0])
			isPlanted := func(m finding.Moment) bool { return m.Piece == saboteur.planted }
			if slices.ContainsFunc(faults[:min(len(faults), 3)], isPlanted) {
				named++
			} else {
				t.Logf("%s, seed %d: move %d is not named", preset, seed, saboteur.planted)
			}
		}

		t.Logf("%s: named %d of %d", preset, named, planted)
		if 100*named < 80*planted {
			t.Errorf("%s: fewer than 80 in 100 are named", preset)
		}
	}
}
