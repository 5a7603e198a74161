package tetrobot

import (
	"testing"

	"rensa/logic"
	"rensa/logic/tetro"
)

// Each slot that is found by its shape must be one that the real routes reach with a full spin.
func TestSlotsAreFoundAndCanBeReached(t *testing.T) {
	for _, c := range []struct {
		rows  int
		stack []string
	}{
		{-1, []string{"##...#####", "###.######"}},
		{2, []string{"###.......", "##...#####", "###.######"}},
		{1, []string{"....#.....", "##...####.", "###.######"}},
		{3, []string{"##........", "#.........", "#.########", "#..#######", "#.########"}},
		{3, []string{"........##", ".........#", "########.#", "#######..#", "########.#"}},
	} {
		rules, _ := tetro.Preset("modern")
		board := tetro.New(rules, logic.Start{})
		board.SetPosition(&tetro.Position{Cells: tetro.CellsOf(c.stack...), Queue: "TT"}, nil)
		board.Step(logic.Pad{}, 0, nil)
		b := newBot(skillAt(strongest), logic.Rand{})
		b.Buttons(logic.View{Own: board})

		var h surface
		h.measure(&b.state.Grid)
		slot, rows, found := findSlot(&b.state.Grid, &h)
		reached := false
		for _, target := range b.router.targets {
			reached = reached || target.piece == slot && target.spin == tetro.FullSpin
		}
		if rows != c.rows || reached != found {
			t.Errorf("in %q, %+v completes %d rows, and is reached: %t", c.stack, slot, rows, reached)
		}
	}
}
