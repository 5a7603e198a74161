package chance_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/review/chance"
	"rensa/logic/review/chance/corpus"
)

var (
	rounds   = flag.Int("rounds", 0, "measure so many rounds of each kind, as make check-strength does; 0 is a quick test")
	recorded = flag.String("recorded", "", "a folder of recorded rounds to read, which saves playing them")
)

// equals is the strengths of players who are all of level 3.
var equals = chance.Strengths{30, 30, 30, 30}

// played keeps the rounds that several tests share.
var played = map[string]*replay.Replay{}

// testRound returns one of a kind's rounds that nothing was fitted to, counted from 0.
func testRound(t testing.TB, name string, index int) *replay.Replay {
	t.Helper()
	kinds := corpus.Kinds()
	kind := kinds[slices.IndexFunc(kinds, func(k corpus.Kind) bool { return k.Name == name })]
	seed := corpus.FirstTestSeed + uint64(index)
	path := kind.Path(seed)
	switch {
	case played[path] != nil:
	case *recorded == "":
		played[path] = kind.Play(seed)
	default:
		round, _, err := kind.Load(os.DirFS(*recorded), seed)
		if err != nil {
			t.Fatal(err)
		}
		played[path] = round
	}
	return played[path]
}

// duelOf is a duel of two players under a preset.
func duelOf(t testing.TB, game match.Game, preset string, first, second match.Who) *match.Setup {
	t.Helper()
	rules, err := match.Preset(game, preset)
	if err != nil {
		t.Fatal(err)
	}
	setup := &match.Setup{FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: rules, Who: first}
	setup.Seats[1] = match.Seat{Rules: rules, Who: second}
	return setup
}

// begun returns a judge and a duel of Rensa in which both first pieces are in the air.
func begun(t testing.TB, preset string) (*chance.Judge, *match.Round) {
	t.Helper()
	setup := duelOf(t, match.Puyo, preset, match.Human, match.Human)
	r := match.NewRound(setup, 1)
	for r.Clock() < 1 {
		r.Step(match.Pads{}, nil)
	}
	return chance.NewJudge(setup), r
}

// runnerOf starts a round with the set-up's CPUs.
func runnerOf(setup *match.Setup, seed uint64) match.Runner {
	return cpu.NewRunner(setup, match.NewRound(setup, seed))
}

func rensaOf(r *match.Round, seat int) *puyo.Board { return r.Board[seat].(*puyo.Board) }

func fieldOf(t testing.TB, rows ...string) puyo.Field {
	t.Helper()
	field, err := puyo.ParseRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return field
}

// staircase is a chain of five links that one red puyo starts from column 0.
func staircase(t testing.TB) puyo.Field {
	return fieldOf(t,
		".GBYGR",
		".RGBYG",
		".RGBYG",
		".RGBYG",
	)
}

// with returns a field after some puyos have been dropped on one column.
func with(field puyo.Field, x int, cells ...puyo.Cell) puyo.Field {
	for _, cell := range cells {
		field.Drop(x, cell)
	}
	return field
}

const second = logic.TicksPerSecond

func abs(c chance.Chance) chance.Chance { return max(c, -c) }
