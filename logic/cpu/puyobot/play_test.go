package puyobot

import (
	"flag"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

var rounds = flag.Int("rounds", 0, "play so many rounds of each pairing, as make check-strength does; 0 is a quick test")

// sized picks between a test's quick size and the one that it has with -rounds.
func sized(quick, full int) int {
	if *rounds > 0 {
		return full
	}
	return quick
}

const tickLimit = 10 * 60 * logic.TicksPerSecond

func setupOf(mode match.Mode, rules puyo.Rules) *match.Setup {
	seat := match.Seat{Rules: match.Rules{Game: match.Puyo, Puyo: rules}}
	return &match.Setup{Mode: mode, Seats: [logic.MaxSeats]match.Seat{seat, seat}, FirstTo: 1}
}

func versusPresets() map[string]puyo.Rules {
	return map[string]puyo.Rules{"classic": puyo.Classic(), "tsu": puyo.Tsu()}
}

func botOf(level int, seed uint64, seat int) *bot {
	return newBot(levelOf(level), logic.NewRand(seed, logic.PlayerStream+logic.Stream(seat)))
}

type idle struct{}

func (idle) Buttons(logic.View) logic.Pad { return logic.Pad{} }

// playUntil steps a round until it is over or enough says so.
func playUntil(t testing.TB, r *match.Round, players [logic.MaxSeats]logic.Player, enough func() bool) {
	t.Helper()
	for !r.Over && !enough() {
		if r.Tick == tickLimit {
			t.Fatalf("seed %d: the round has not ended after ten minutes", r.Seed)
		}
		step(r, players)
	}
}

func never() bool { return false }

func boardOf(r *match.Round, seat int) *puyo.Board { return r.Board[seat].(*puyo.Board) }

func fieldOf(t testing.TB, rows ...string) puyo.Field {
	t.Helper()
	f, err := puyo.ParseRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func pictureOf(f puyo.Field) string { return "\n" + strings.Join(f.Rows(), "\n") }

// staircase is a chain of five links that one red puyo starts from column 0.
func staircase(t testing.TB) puyo.Field {
	return fieldOf(t,
		".GBYG.",
		".RGBYG",
		".RGBYG",
		".RGBYG",
	)
}

// seedOpeningWithRed finds a seed whose first pair is one red puyo and another.
func seedOpeningWithRed(rules puyo.Rules) uint64 {
	for seed := uint64(1); ; seed++ {
		if pair := puyo.New(rules, logic.Start{Seed: seed}).Visible().Next[0]; pair[0] == puyo.Red && pair[1] != puyo.Red {
			return seed
		}
	}
}

func step(r *match.Round, players [logic.MaxSeats]logic.Player) match.Pads {
	runner := match.Runner{Round: r, Players: players}
	return runner.Step(nil)
}
