package tetro

import (
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

var long = flag.Bool("long", false, "also count the placements of long queues")

const sharedFolder = "../../../shared/"

type pose struct {
	State string
	Cells [][2]int
}

type vector struct {
	ID, Piece string
	Board     []string
	pose
	Inputs []string
	Expect struct {
		pose
		Refused bool
		Kick    int8
	}
	Claims []struct {
		MinLines int  `json:"min_lines"`
		FullOnly bool `json:"full_only"`
		Possible bool
	}
	Derived struct {
		Grounded bool
		Kick     int8
		Lines    int
		Spin     string
		BestSpin string   `json:"best_spin"`
		Inputs   []string `json:"inputs_from_spawn"`
	}
}

type vectors struct {
	Moves []vector
	Spins []vector `json:"spin_placements"`
	Perft struct {
		Derived   map[string]int
		Published []struct {
			Queue string
			Nodes int
		}
	}
}

func sharedFile(t *testing.T, name string) []byte {
	t.Helper()
	if _, err := os.Stat(sharedFolder); errors.Is(err, fs.ErrNotExist) {
		t.Skip("the shared folder does not stand beside the project")
	}
	data, err := os.ReadFile(sharedFolder + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readVectors(t *testing.T) (v vectors) {
	t.Helper()
	err := json.Unmarshal(sharedFile(t, "vectors/srs.json"), &v)
	if err != nil || len(v.Moves) == 0 || len(v.Spins) == 0 || len(v.Perft.Derived) == 0 {
		t.Fatalf("the vectors are unreadable or incomplete: %v", err)
	}
	return v
}

func (s Spin) name() string { return [...]string{"none", "mini", "full"}[s] }

func (p pose) piece(m Motion, kind Cell) Piece {
	piece := Piece{Kind: kind, State: State(strings.Index("0R2L", p.State))}
	first := cellsOf(m, piece)[0]
	return piece.moved(offset{int8(p.Cells[0][0] - first[0]), int8(p.Cells[0][1] - first[1])})
}

func (g *game) enter(inputs []string) {
	buttons := map[string]logic.Buttons{
		"cw": logic.Clockwise, "ccw": logic.Anticlockwise, "left": logic.Left, "right": logic.Right, "down": logic.Down,
	}
	for _, input := range inputs {
		if input == "drop" {
			g.land()
		} else {
			g.tap(buttons[input])
		}
	}
}

func TestSharedTurns(t *testing.T) {
	for _, v := range readVectors(t).Moves {
		t.Run(v.ID, func(t *testing.T) {
			g := newGame(t, modern(), v.Piece, v.Board...)
			m := g.motion()
			g.fall = m.start(v.piece(m, g.fall.Kind))
			g.enter(v.Inputs)

			equal(t, "piece", g.fall.Piece, v.Expect.piece(m, g.fall.Kind))
			equal(t, "same cells", slices.Equal(cellsOf(m, g.fall.Piece), v.Expect.Cells), true)
			equal(t, "refused", len(g.emitted(logic.EventRotate)) == 0, v.Expect.Refused)
			equal(t, "kick", g.fall.kick, v.Derived.Kick)
			if v.Expect.Kick != 0 {
				equal(t, "published kick", g.fall.kick, v.Expect.Kick)
			}
			equal(t, "grounded", m.Grounded(g.fall.Piece), v.Derived.Grounded)
			if v.Derived.Spin != "" {
				g.lock(nil)
				equal(t, "spin", g.LastClear().Spin.name(), v.Derived.Spin)
				equal(t, "lines", int(g.Lines()), v.Derived.Lines)
			}
		})
	}
}

func TestSharedSpins(t *testing.T) {
	for _, v := range readVectors(t).Spins {
		t.Run(v.ID, func(t *testing.T) {
			g := newGame(t, modern(), v.Piece, v.Board...)
			m := g.motion()
			goal := v.piece(m, T)
			best, bestName := NoSpin, "unreachable"
			explore(m, T, func(f Fall) {
				if f.Piece == goal {
					best = max(best, m.Spin(&f))
					bestName = best.name()
				}
			})
			equal(t, "best spin", bestName, v.Derived.BestSpin)

			after := g.grid
			lines := after.Place(m.shape(goal), int(goal.X), int(goal.Y)).Count()
			equal(t, "lines", lines, v.Derived.Lines)
			for _, claim := range v.Claims {
				spun := best == FullSpin || best == MiniSpin && !claim.FullOnly
				equal(t, "possible", spun && lines >= claim.MinLines, claim.Possible)
			}

			if v.Derived.Inputs != nil {
				g.enter(v.Derived.Inputs)
				g.drop()
				equal(t, "played piece", g.fall.Piece, goal)
				equal(t, "played spin", g.LastClear().Spin, best)
			}
		})
	}
}

func TestSharedPlacementCounts(t *testing.T) {
	perft := readVectors(t).Perft
	for _, published := range perft.Published {
		perft.Derived[published.Queue] = published.Nodes
	}
	rules := modern()
	for queue, want := range perft.Derived {
		t.Run(queue, func(t *testing.T) {
			if want > 100_000 && !*long {
				t.Skip("needs -long")
			}
			equal(t, "placements", countPlacements(&rules, Grid{}, queue), want)
		})
	}
}

// explore calls visit for every move by which a new piece can arrive anywhere.
func explore(m Motion, kind Cell, visit func(Fall)) {
	first, fits := m.Spawn(kind)
	if !fits || m.bottom(first.Piece) >= VisibleRows {
		return // the published counts give a blocked piece no second try
	}
	// Far above the stack every row is like the next.
	first.Y = min(first.Y, m.grid.top+2)
	var seen [States][Height + MaxBox]uint16
	var from func(Fall)
	from = func(f Fall) {
		visit(f)
		row, column := &seen[f.State][f.Y+MaxBox], uint16(1)<<(f.X+MaxBox)
		if *row&column != 0 {
			return
		}
		*row |= column
		for _, direction := range [...]int8{-1, 1} {
			if next := m.start(f.Piece); m.turn(&next, direction) {
				from(next)
			}
			if next := f; m.shift(&next, direction) {
				from(next)
			}
		}
		if m.descend(&f, 1) > 0 {
			from(f)
		}
	}
	from(first)
}

func countPlacements(rules *Rules, grid Grid, queue string) (count int) {
	if queue == "" {
		return 1
	}
	m := rules.Motion(&grid, 1)
	var results []Grid
	explore(m, CellOf(queue[0]), func(f Fall) {
		if !m.Grounded(f.Piece) {
			return
		}
		after := grid
		full := after.Place(m.shape(f.Piece), int(f.X), int(f.Y))
		if !slices.Contains(results, after) {
			results = append(results, after)
			after.Remove(full)
			count += countPlacements(rules, after, queue[1:])
		}
	})
	return count
}
