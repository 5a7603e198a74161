package tetro

import (
	"fmt"
	"testing"

	"rensa/logic"
)

// pressKey makes a key with real buttons.
func (g *game) pressKey(key Key) {
	button := [...]logic.Buttons{logic.Left, logic.Right, logic.Left, logic.Right, logic.Clockwise, logic.Anticlockwise, logic.Turns}[key]
	g.step(logic.Push(button))
	if key < TapLeft {
		g.keep(button, 30)
	}
	g.idle(1)
}

// The plain search plays every sequence of up to four keys on a real board, and drops the piece.
func TestFinesseAgreesWithAPlainSearch(t *testing.T) {
	for name, rules := range map[string]Rules{"modern": modern(), "swift": swift()} {
		placements := 0
		for kind := I; kind <= L; kind++ {
			type try struct {
				keys   int
				piece  Piece
				faults int32
			}
			tries, start := map[Grid][]try{}, newGame(t, rules, kind.Letter())
			start.SetGravity(false)
			start.idle(2)
			var search func(from *Board, keys int)
			search = func(from *Board, keys int) {
				g := &game{Board: new(*from), t: t}
				g.tap(logic.HardDrop)
				tries[g.grid] = append(tries[g.grid], try{keys, g.fall.Piece, g.faults})
				for key := SlideLeft; keys < 4 && (key < TurnHalf || key == TurnHalf && rules.HalfTurn); key++ {
					g := &game{Board: new(*from), t: t}
					g.pressKey(key)
					search(g.Board, keys+1)
				}
			}
			search(start.Board, 0)

			for grid, ways := range tries {
				fewest, what := 4, fmt.Sprintf("%s: %+v", name, ways[0].piece)
				for _, way := range ways {
					fewest = min(fewest, way.keys)
				}
				for _, way := range ways {
					equal(t, what+": a fault", way.faults == 1, way.keys > fewest)
				}
				route, g := rules.Finesse(ways[0].piece), &game{Board: new(*start.Board), t: t}
				for _, key := range route.Keys() {
					g.pressKey(key)
				}
				g.tap(logic.HardDrop)
				equal(t, what+": keys", len(route.Keys()), fewest)
				equal(t, what+": where they lead", g.grid, grid)
				placements++
			}
		}
		equal(t, "placements", placements, 9+3*17+3*34)
	}
}

func TestATuckIsNoFaultAndKeysAreCounted(t *testing.T) {
	g := newGame(t, swift(), "OO", "##........", "..........", "..........")
	g.tap(logic.Left, logic.Left)
	g.land()
	g.controls.keys = 3 // for the soft drop, which a person holds
	g.tap(logic.Left, logic.Left, logic.HardDrop)
	equal(t, "faults after a tuck", g.Figures().Faults, 0)
	g.tap(logic.Right, logic.Right, logic.Right, logic.Right, logic.HardDrop)
	equal(t, "after four taps to the wall", g.Figures().Faults, 1)
	equal(t, "keys a piece", g.Figures().KeysPerPiece, 550)
}
