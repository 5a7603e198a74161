package cpu_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

var (
	swapDuels  = flag.String("swap-duels", "", "measure Swap between these players, such as cpu:2/cpu:2,cpu:4/cpu:3")
	swapRounds = flag.Int("swap-rounds", 100, "rounds of each of those duels")
	swapPreset = flag.String("swap-preset", "tsu", "the preset of those duels")
	swapDial   = flag.String("swap-dial", "3", "the dial of the first seat in those duels")
)

// swapFigures adds up rounds of Swap between two seats. Arrays by game have an entry for Puyo and one for Tetro.
type swapFigures struct {
	rounds    int
	firstWins int
	seconds   []int32
	swaps     int32
	combos    [2]int32 // by seat
	clears    int32    // in front, during combos

	lostOn     [2]int   // by game
	attack     [2]int64 // by the game that made it, in puyos
	backClears [2]int   // by game: the swaps after which the piece in hand cleared at the back
}

// swapDuel returns a set-up of Swap for two players, which are written as on the command line.
func swapDuel(t *testing.T, preset, first, second string) *match.Setup {
	t.Helper()
	rules, err := match.Preset(match.Swap, preset)
	if err != nil {
		t.Fatal(err)
	}
	setup := &match.Setup{FirstTo: 1}
	for seat, name := range []string{first, second} {
		who, err := match.ParseWho(name)
		if err != nil {
			t.Fatal(err)
		}
		setup.Seats[seat] = match.Seat{Rules: rules, Who: who}
	}
	return setup
}

// swapChild is the stand-in for a small child who follows the mark, on whichever board is in front.
type swapChild struct {
	random logic.Rand
	board  logic.Board
	player logic.Player
}

func (c *swapChild) Buttons(view logic.View) logic.Pad {
	if view.Own != c.board {
		game := match.Puyo
		if _, isBlocks := view.Own.(*tetro.Board); isBlocks {
			game = match.Tetro
		}
		c.board = view.Own
		c.player = newChild(game, true, logic.NewRand(c.random.Uint64(), logic.PlayerStream))
	}
	return c.player.Buttons(view)
}

func measureSwap(setup *match.Setup, rounds int) (f swapFigures) {
	for seed := range uint64(rounds) {
		f.addRound(setup, seed+1)
	}
	return f
}

func (f *swapFigures) addRound(setup *match.Setup, seed uint64) {
	round := match.NewRound(setup, seed)
	runner := cpu.NewRunner(setup, round)
	if setup.Seats[0].Who == match.Human {
		runner.Players[0] = &swapChild{random: logic.NewRand(seed, logic.PlayerStream)}
	}

	var events logic.Events
	for !round.Over {
		events.Reset()
		runner.Step(&events)
		f.addTick(round, setup.Seats[0].Rules.Swap.LinePuyos, &events)
	}

	f.rounds++
	f.seconds = append(f.seconds, round.Clock()/logic.TicksPerSecond)
	f.swaps += round.SwapClock().Swaps
	if round.Winner == 1 {
		f.firstWins++
	}
	for seat := range round.Boards() {
		f.combos[seat] += round.SwapCombo(seat).Total
		if round.IsOut(seat) {
			f.lostOn[round.FrontGame(seat)]++
		}
	}
}

func (f *swapFigures) addTick(round *match.Round, linePuyos int32, events *logic.Events) {
	for seat := range round.Boards() {
		rensa := round.BoardOf(seat, match.Puyo).Status().Attack
		blocks := round.BoardOf(seat, match.Tetro).Status().Attack
		f.attack[match.Puyo] += int64(rensa)
		f.attack[match.Tetro] += int64(blocks * linePuyos)
	}
	for _, event := range events.List {
		switch {
		case event.Kind == logic.EventSwapCombo:
			f.clears++
		case event.Back && event.Kind == logic.EventPop && event.N == 1:
			f.backClears[match.Puyo]++
		case event.Back && event.Kind == logic.EventLineClear:
			f.backClears[match.Tetro]++
		}
	}
}

func (f *swapFigures) String() string {
	slices.Sort(f.seconds)
	return fmt.Sprintf("first wins %d of %d; median %d s (%d to %d), %d swaps; combos %v with %d clears; "+
		"as [Rensa Blocks]: lost on %v, attack %v, begun at the back %v",
		f.firstWins, f.rounds, f.seconds[f.rounds/2], f.seconds[f.rounds/10], f.seconds[f.rounds*9/10], f.swaps,
		f.combos, f.clears, f.lostOn, f.attack, f.backClears)
}

// TestMeasureSwap prints figures of duels, and checks that a stronger first player wins most rounds. It runs only with
// -swap-duels, in which a first player that is human stands for a small child.
func TestMeasureSwap(t *testing.T) {
	if *swapDuels == "" {
		t.Skip("no duels were asked for")
	}
	dial, err := match.ParseDial(*swapDial)
	if err != nil {
		t.Fatal(err)
	}

	for duel := range strings.SplitSeq(*swapDuels, ",") {
		first, second, _ := strings.Cut(duel, "/")
		setup := swapDuel(t, *swapPreset, first, second)
		setup.Seats[0].Dial = dial
		figures := measureSwap(setup, *swapRounds)
		t.Logf("%s: %s", duel, &figures)

		firstIsStronger := setup.Seats[0].Who.Grade() > setup.Seats[1].Who.Grade() && !dial.IsHarder()
		if firstIsStronger && 2*figures.firstWins <= figures.rounds {
			t.Errorf("%s: the stronger player does not win most rounds", duel)
		}
	}
}
