package review

import (
	"flag"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

var (
	rounds = flag.Int("rounds", 10, "that are played with and without a planted move")
	level  = flag.Int("level", 4, "of the CPU that plays it")
)

// spoiler is a CPU that once, when it holds a long chain, makes a random one of the moves that halve it
// beyond what the next pair can mend.
type spoiler struct {
	logic.Player
	random  logic.Rand
	planted int32 // the piece, from 1
	presses []logic.Buttons
}

// longest tries every colour on every column, with none of the review's own reading of a field.
func longest(f puyo.Field) (links int32) {
	for x := range puyo.Width {
		for c := puyo.Red; c <= puyo.Purple; c++ {
			trial := f
			for keys := 0; keys < 3 && trial.Drop(x, c); keys++ {
				if chain := trial.Resolve(&puyo.Scoring{}); chain.Links > 0 {
					links = max(links, chain.Links)
					break
				}
			}
		}
	}
	return links
}

func (s *spoiler) Buttons(view logic.View) logic.Pad {
	seen := view.Own.(*puyo.Board).Visible()
	if s.planted == 0 && seen.Phase == puyo.Steering && seen.Control.Age == 0 && view.OwnTray.Total() == 0 {
		s.plant(&seen)
	}
	if s.planted != seen.Pieces+1 || seen.Phase != puyo.Steering {
		return s.Player.Buttons(view)
	} else if len(s.presses) == 0 {
		return logic.Pad{Held: logic.Down}
	}
	press := s.presses[0]
	s.presses = s.presses[1:]
	return logic.Tap(press)
}

func (s *spoiler) plant(seen *puyo.VisibleState) {
	var ruinous []puyo.Piece
	before := longest(seen.Field)
	for move := range new(puyo.Heights).Moves(seen.Control.Piece.Colours).All {
		after, pair := seen.Field, move.Pair(seen.Control.Piece.Colours)
		after.Place(pair)
		if links := after.Resolve(&puyo.Scoring{}).Links; before >= 5 && 2*max(links, longest(after)) <= before && after.HasRoom() && !mended(after, seen.Next[0], before) {
			ruinous = append(ruinous, pair)
		}
	}
	if len(ruinous) > 0 {
		s.planted, s.presses = seen.Pieces+1, pressesFor(ruinous[s.random.Intn(len(ruinous))])
	}
}

// mended reports whether the next pair can bring a chain of so many links back.
func mended(f puyo.Field, next puyo.Colours, links int32) bool {
	for move := range new(puyo.Heights).Moves(next).All {
		after := f
		after.Place(move.Pair(next))
		if max(after.Resolve(&puyo.Scoring{}).Links, longest(after)) >= links {
			return true
		}
	}
	return false
}

func pressesFor(pair puyo.Piece) []logic.Buttons {
	return slices.Concat(
		slices.Repeat([]logic.Buttons{logic.Clockwise}, int(pair.Facing)),
		slices.Repeat([]logic.Buttons{logic.Left}, max(puyo.SpawnX-int(pair.X), 0)),
		slices.Repeat([]logic.Buttons{logic.Right}, max(int(pair.X)-puyo.SpawnX, 0)),
	)
}

func setupOf(game match.Game, rules string, who ...match.Who) *match.Setup {
	setup := &match.Setup{Mode: [...]match.Mode{1: match.Solo, 2: match.Versus}[len(who)], FirstTo: 1}
	for seat := range who {
		setup.Seats[seat].Who = who[seat]
		setup.Seats[seat].Rules, _ = match.Preset(game, rules)
	}
	return setup
}

func record(runner match.Runner, ticks int32) *replay.Recording {
	recording := replay.NewRecording(runner.Round.Seed)
	for !runner.Round.Over && runner.Round.Tick < ticks {
		recording.Note(runner.Round, runner.Step(nil))
	}
	return recording
}

func faultsOf(side Side) []Moment {
	return slices.DeleteFunc(side.Moments, func(m Moment) bool { return m.Kind.Good() })
}

func TestAPlantedMoveIsAmongTheFirstThreeFaults(t *testing.T) {
	setup := setupOf(match.Puyo, "tsu", match.CPU(*level), match.CPU(4))
	var played, named, spoiled, unspoiled int
	for seed := uint64(1); played < *rounds; seed++ {
		runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
		s := &spoiler{Player: runner.Players[0], random: logic.NewRand(seed, logic.DecorationStream)}
		runner.Players[0] = s
		faults := faultsOf(Round(setup, record(runner, match.MaxRoundTicks))[0])
		if s.planted == 0 {
			continue
		}
		played, spoiled = played+1, spoiled+len(faults)
		if slices.ContainsFunc(faults[:min(len(faults), 3)], func(m Moment) bool { return m.Piece == s.planted }) {
			named++
		} else {
			t.Logf("seed %d: move %d is not named", seed, s.planted)
		}
		unspoiled += len(faultsOf(Round(setup, record(cpu.NewRunner(setup, match.NewRound(setup, seed)), match.MaxRoundTicks))[0]))
	}
	t.Logf("named %d of %d; %d faults in all, and %d in the same rounds unspoiled", named, played, spoiled, unspoiled)
	if 100*named < 80*played || 2*unspoiled > spoiled {
		t.Fail()
	}
}

func BenchmarkThreeMinutes(b *testing.B) {
	const ticks = 3 * 60 * logic.TicksPerSecond
	setup := setupOf(match.Puyo, "tsu", match.CPU(4), match.CPU(4))
	setup.Seats[0].Dial, setup.Seats[1].Dial = match.LeastHelp, match.LeastHelp
	recording := new(replay.Recording)
	for seed := uint64(1); recording.Ticks < ticks; seed++ {
		recording = record(cpu.NewRunner(setup, match.NewRound(setup, seed)), ticks)
	}
	for b.Loop() {
		Round(setup, recording)
	}
}
