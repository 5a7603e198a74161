package drill

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
)

// markScene sets up a board from one picture, and with a percent of air.
func markScene(t *testing.T, air int32, rows ...string) *scene {
	t.Helper()
	var pictures []string
	for _, row := range rows {
		pictures = append(pictures, row, row)
	}
	s := newScene(t, arcade(), strings.Join(pictures, " "))
	s.addAir(air - 100)
	return s
}

func TestTheMarkIsTheNextStepOnAGoodWay(t *testing.T) {
	capsuleAside := []string{"..@..", "RGBRG", "GBRGo", "RGBRG"}
	for name, c := range map[string]struct {
		air  int32
		rows []string
		want Mark
	}{
		"down":                    {100, []string{".@.", "RGB", "GBR"}, Mark{Direction: logic.Down}},
		"round an X block":        {100, []string{".@.", "XXB", "GBR"}, Mark{Direction: logic.Right}},
		"not into a dead end":     {100, []string{"..@..", "RXGXX", "GXXXX"}, Mark{Direction: logic.Left}},
		"through X if it must":    {100, []string{"X@X", "XXX", "GBR"}, Mark{Direction: logic.Down}},
		"from under a loose rock": {100, []string{".Y.", "X@.", "RGB", "GBR"}, Mark{Direction: logic.Right}},
		"past air that can wait":  {100, capsuleAside, Mark{Direction: logic.Down}},
		"to air when it is short": {30, []string{"..@..", "RGBRo"}, Mark{logic.Down, true, Point{4, 2}}},
		"to air round its cage":   {30, []string{"..@..", "RGBXo"}, Mark{logic.Right, true, Point{4, 2}}},
	} {
		mark, found := markScene(t, c.air, c.rows...).Mark()
		equal(t, name, found, true)
		equal(t, name, mark, c.want)
	}
}

func TestAFallingDiggerHasNoMark(t *testing.T) {
	_, found := markScene(t, 100, ".@.", "R.B", "GBR").Mark()
	equal(t, "a mark", found, false)
}

// depthOfSlowDigger plays a game with a press every half second, straight down or wherever the mark says.
func depthOfSlowDigger(rules Rules, seed uint64, followsMark bool) int32 {
	board := New(rules, logic.Start{Seed: seed})
	for tick := 0; board.phase != Over; tick++ {
		var pad logic.Pad
		if tick%30 == 0 {
			pad = logic.Tap(logic.Down | logic.Clockwise)
			if mark, found := board.Mark(); found && followsMark {
				pad = logic.Tap(mark.Direction | logic.Clockwise)
			}
		}
		board.Step(pad, 0, nil)
	}
	return board.Depth()
}

func TestFollowingTheMarkDigsDeeper(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		const games = 20
		var straight, guided int32
		for seed := range uint64(games) {
			straight += depthOfSlowDigger(rules, seed, false)
			guided += depthOfSlowDigger(rules, seed, true)
		}
		t.Logf("%d rows a game straight down, and %d with the mark", straight/games, guided/games)
		if guided <= straight {
			t.Error("want more with the mark")
		}
	})
}

func TestTheMarkAllocatesNothing(t *testing.T) {
	s := markScene(t, 30, "..@..", "RGBXo")
	equal(t, "allocations", allocs.In(func() { s.Mark() }), 0)
}

func BenchmarkMark(b *testing.B) {
	board := New(arcade(), logic.Start{})
	board.Step(logic.Pad{}, 0, nil)
	for b.Loop() {
		board.Mark()
	}
}
