package tetrobot

import (
	"slices"
	"testing"

	"rensa/logic/tetro"
)

func gridOf(picture ...string) *tetro.Grid {
	var g tetro.Grid
	for i, row := range picture {
		for x, cell := range row {
			if cell == '#' {
				g.Fill(len(picture)-1-i, 1<<x)
			}
		}
	}
	return &g
}

func targets(grid *tetro.Grid, kind tetro.Cell, level int32) []target {
	rules, _ := tetro.Preset("modern")
	r := newRouter()
	r.rules, r.grid, r.motion, r.pressTicks, r.tucks = &rules, grid, rules.Motion(grid, level), 3, hasOverhang(grid)
	first := waypoint{from: noWaypoint}
	first.fall, _ = r.motion.Spawn(kind)
	wait.simulate(r.motion, &first.fall, 1)
	r.explore(first)
	return r.targets
}

func reaches(all []target, piece tetro.Piece, spin tetro.Spin) bool {
	return slices.ContainsFunc(all, func(t target) bool { return t.piece == piece && t.spin == spin })
}

func TestRoutesFindEachPlaceOnce(t *testing.T) {
	for kind, want := range map[tetro.Cell]int{tetro.O: 9, tetro.I: 17, tetro.S: 17, tetro.T: 34, tetro.L: 34} {
		if got := len(targets(gridOf(), kind, 1)); got != want {
			t.Errorf("kind %d has %d places on an empty field, want %d", kind, got, want)
		}
	}
}

func TestRoutesReachUnderOverhangs(t *testing.T) {
	slot := gridOf(
		"####......",
		"###...####",
		"####.#####",
	)
	if !reaches(targets(slot, tetro.T, 1), tetro.Piece{Kind: tetro.T, State: 2, X: 3}, tetro.FullSpin) {
		t.Error("the T does not spin into the slot")
	}
	ledge := gridOf(
		"###.......",
		"..........",
		".........#",
	)
	if !reaches(targets(ledge, tetro.O, 1), tetro.Piece{Kind: tetro.O}, tetro.NoSpin) {
		t.Error("the O does not slide under the ledge")
	}
}

func TestRoutesRespectGravity(t *testing.T) {
	wall := gridOf(slices.Repeat([]string{"..#......."}, 3)...)
	for level, want := range map[int32]bool{1: true, 20: false} {
		if got := reaches(targets(wall, tetro.O, level), tetro.Piece{Kind: tetro.O}, tetro.NoSpin); got != want {
			t.Errorf("level %d: the O gets over the wall: %t, want %t", level, got, want)
		}
	}
}
