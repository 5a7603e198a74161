package cpu_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// playOn plays so many seconds of a fight of one seat, and lets meddle change the fight before each tick.
func playOn(game match.Game, level int, seed uint64, seconds int32, meddle func(*match.Round)) *match.Round {
	setup := fightOf(logic.Mofu, logic.Hard, teamOf(match.CPU(level), game)...)
	round := match.NewRound(setup, seed)
	runner := cpu.NewRunner(setup, round)
	for !round.Over && round.Clock() < seconds*logic.TicksPerSecond {
		meddle(round)
		runner.Step(nil)
	}
	return round
}

func TestTricksHinderACPU(t *testing.T) {
	t.Parallel()
	playUnder := func(game match.Game, trick boss.Trick) (attack int64, pieces int32) {
		for seed := range uint64(2) {
			round := playOn(game, 3, seed, 45, func(round *match.Round) {
				fight := round.Fight()
				fight.Seats[0].Trick, fight.Seats[0].TrickTicks = trick, boss.TrickTicks
				fight.Gauge = 0
			})
			attack += round.Ledger(0).Made
			pieces += round.Status[0].Pieces
		}
		return attack, pieces
	}

	for _, game := range match.Games(match.Boss) {
		usualAttack, usualPieces := playUnder(game, boss.NoTrick)
		for _, trick := range []boss.Trick{boss.NoTurning, boss.Searchlight, boss.Mirrored} {
			attack, pieces := playUnder(game, trick)
			if 10*attack > 9*usualAttack && 10*pieces > 9*usualPieces {
				t.Errorf("%s makes %d garbage with %d pieces under trick %d, and else %d with %d",
					game, attack, pieces, trick, usualAttack, usualPieces)
			}
		}
	}
}

// firstMove returns the buttons with which a CPU plays the piece that has just appeared on a board.
func firstMove(setup *match.Setup, round *match.Round, board logic.Board, trick logic.FightView) (pads []logic.Pad) {
	player := cpu.NewRunner(setup, round).Players[0]
	for pieces := board.Status().Pieces; board.Status().Pieces == pieces; {
		pads = append(pads, player.Buttons(logic.View{Own: board, Fight: trick}))
		board.Step(pads[len(pads)-1], 0, nil)
	}
	return pads
}

func TestACPUCannotSeeHiddenPreviews(t *testing.T) {
	t.Parallel()
	for _, game := range match.Games(match.Boss) {
		setup := fightOf(logic.Mofu, logic.Easy, teamOf(match.CPU(4), game)...)
		round := match.NewRound(setup, 1)
		runner := cpu.NewRunner(setup, round)
		changedMoves := map[bool]int{}
		for round.Status[0].Pieces < 12 {
			var events logic.Events
			runner.Step(&events)
			if !events.Has(logic.EventSpawn) {
				continue
			}

			for _, hidden := range []bool{false, true} {
				other := round.Board[0].Clone()
				switch board := other.(type) {
				case *puyo.Board:
					blue := puyo.Step{Pair: puyo.Colours{puyo.Blue, puyo.Blue}}
					board.SetPairs([]puyo.Step{{Pair: board.Visible().Control.Piece.Colours}, blue, blue})
				case *tetro.Board:
					board.SetNext([]tetro.Cell{tetro.S, tetro.S})
				}
				trick := logic.FightView{On: true, NoPreviews: hidden}
				if !slices.Equal(firstMove(setup, round, round.Board[0].Clone(), trick), firstMove(setup, round, other, trick)) {
					changedMoves[hidden]++
				}
			}
		}
		if changedMoves[true] > 0 || changedMoves[false] == 0 {
			t.Errorf("%s: other previews change %d moves if hidden, and %d if not", game, changedMoves[true], changedMoves[false])
		}
	}
}

func TestAMateJoinsEveryBurstAndAStrongerOneDoesMore(t *testing.T) {
	t.Parallel()
	for _, game := range match.Games(match.Boss) {
		var weaker int32
		for _, level := range []int{1, 4} {
			round := playOn(game, level, 1, 18, func(round *match.Round) {
				if fight := round.Fight(); fight.Bursts == 0 {
					fight.Gauge = fight.FullGauge
				}
			})
			count := round.Fight().Burst.Count
			if count <= weaker {
				t.Errorf("level %d of %s counts %d, and the weaker level %d", level, game, count, weaker)
			}
			weaker = count
		}
	}
}

// blindToTasks is a player who is not shown the giant's tasks.
type blindToTasks struct{ logic.Player }

func (b blindToTasks) Buttons(view logic.View) logic.Pad {
	view.Fight.Task = logic.TaskView{}
	return b.Player.Buttons(view)
}

func TestAMateThatSeesTheTasksDoesMoreOfThem(t *testing.T) {
	t.Parallel()
	// Level 4 of Blocks clears so often that it does every task without trying.
	for game, level := range map[match.Game]int{match.Puyo: 4, match.Tetro: 3} {
		tasksDone := func(blind bool) int32 {
			setup := fightOf(logic.Pachi, logic.Hard, teamOf(match.CPU(level), game)...)
			round := match.NewRound(setup, 1)
			runner := cpu.NewRunner(setup, round)
			if blind {
				runner.Players[0] = blindToTasks{runner.Players[0]}
			}
			for !round.Over && round.Clock() < 120*logic.TicksPerSecond {
				round.Fight().Gauge = 0
				runner.Step(nil)
			}
			return round.Fight().Seats[0].Deeds.Tasks
		}
		if seen, byChance := tasksDone(false), tasksDone(true); seen < byChance+2 {
			t.Errorf("%s does %d tasks, and %d by chance", game, seen, byChance)
		}
	}
}

func TestTheStrongestMateDoesNotSitOnItsChain(t *testing.T) {
	t.Parallel()
	var fullest int
	round := playOn(match.Puyo, match.CPULevels, 1, 12, func(round *match.Round) {
		round.Fight().Gauge = 0
		field := round.Board[0].(*puyo.Board).Visible().Field
		fullest = max(fullest, field.Filled().Count())
	})
	if made := round.Ledger(0).Made; made < 30 {
		t.Errorf("it has made %d garbage, with up to %d puyos in its field", made, fullest)
	}
}
