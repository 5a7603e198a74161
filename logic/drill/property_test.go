package drill

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
)

// kindCounts is the number of blocks and capsules of each kind.
type kindCounts [Floor]int

func census(s *shaft) (count kindCounts) {
	for y := range s.floor {
		for _, c := range s.cells[y] {
			count[c.kind]++
		}
	}
	count[Empty] = 0
	return count
}

func (count kindCounts) sum() (sum int) {
	for _, n := range count {
		sum += n
	}
	return sum
}

// drawPreset draws a preset with short stages, so that a game soon reaches the later ones.
func drawPreset(t *rapid.T) Rules {
	rules, _ := Preset(rapid.SampledFrom(PresetNames()).Draw(t, "preset"))
	rules.StageRows = 20
	return rules
}

// drawRules offers random values to every Param of a preset, which keeps those that it accepts.
func drawRules(t *rapid.T) Rules {
	rules := drawPreset(t)
	random := logic.NewRand(rapid.Uint64().Draw(t, "rules"), logic.TerrainStream)
	numbers := []int64{0, 1, 2, 3, 4, 8, 9, 10, 60, 99, 100, 600, 1000, 36000}
	number := func() logic.Value { return logic.Int(numbers[random.Intn(len(numbers))]) }
	for _, param := range rules.Params() {
		for _, value := range []logic.Value{number(), logic.Bool(random.Chance(50)), logic.List(number(), number())} {
			_ = param.Set(value)
		}
	}
	return rules
}

// watch mashes buttons for a while, and shows check the board after each tick.
func watch(t *rapid.T, rules Rules, ticks int, check func(*Board, []logic.Event)) {
	seed := rapid.Uint64().Draw(t, "seed")
	b, player := New(rules, logic.Start{Seed: seed}), newMasher(seed)
	var out logic.Events
	check(b, nil)
	for ; ticks > 0 && b.phase != Over; ticks-- {
		out.Reset()
		b.Step(player.buttons(b), 0, &out)
		check(b, out.List)
	}
}

func drawAnyRules(t *rapid.T) Rules {
	return rapid.OneOf(rapid.Custom(drawPreset), rapid.Custom(drawRules)).Draw(t, "any rules")
}

func TestNoBlockIsLostOrDoubled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want kindCounts
		origin := int32(-1)
		watch(t, drawAnyRules(t), 1000, func(b *Board, events []logic.Event) {
			for _, event := range events {
				if event.Kind == logic.EventShatter && event.Y > 0 || event.Kind == logic.EventCapsule {
					want[event.Colour]--
				}
			}
			got := census(&b.shaft)
			if b.Origin() != origin {
				want, origin = got, b.Origin()
			} else if got != want {
				t.Fatalf("the shaft holds %v, but its events leave %v", got, want)
			}
		})
	})
}

// heldUp finds support the slow, plain way, from the cells alone.
func heldUp(s *shaft) (held [gridRows][Columns]bool) {
	var hold func(Point)
	hold = func(p Point) {
		if !s.inside(p) || s.at(p).kind == Empty || held[p.Y][p.X] {
			return
		}
		held[p.Y][p.X] = true
		hold(p.above())
		for _, next := range []Point{{p.X - 1, p.Y}, {p.X + 1, p.Y}, p.below()} {
			if c := s.at(p); s.inside(next) && c.kind.block() && c.kind == s.at(next).kind && c.state != Flashing {
				hold(next)
			}
		}
	}
	for y := range s.floor + 1 {
		for x, c := range s.cells[y] {
			if c.kind == Floor || c.state == Flashing {
				hold(Point{int16(x), y})
			}
		}
	}
	return held
}

func TestExactlyTheSupportedBlocksRest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		watch(t, drawAnyRules(t), 1000, func(b *Board, events []logic.Event) {
			if len(events) == 0 && !b.onBeat() || b.phase == Over {
				return
			}
			held := heldUp(&b.shaft)
			for y := range int(b.shaft.floor) {
				for x, c := range b.shaft.cells[y] {
					if loose := c.state == Wobbling || c.state == Falling; c.kind != Empty && loose == held[y][x] {
						t.Fatalf("cell %d,%d has state %d, and support is %v", x, y, c.state, held[y][x])
					}
				}
			}
			if d := b.Digger(); d.Action != Crushed && b.shaft.at(b.digger.at).kind != Empty {
				t.Fatalf("the digger is inside something: %+v", d)
			}
		})
	})
}

func TestTheSameSeedAndButtonsGiveTheSameRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, start := drawAnyRules(t), logic.Start{Seed: rapid.Uint64().Draw(t, "seed")}
		snapshotAt := rapid.IntRange(0, 999).Draw(t, "snapshot")
		first, player := New(rules, start), newMasher(start.Seed)
		var second, silent logic.Board = New(rules, start), New(rules, start)
		var firstOut, secondOut logic.Events
		for tick := range 1000 {
			if tick == snapshotAt {
				second = first.Clone()
			}
			in := player.buttons(first)
			first.Step(in, 0, &firstOut)
			second.Step(in, 0, &secondOut)
			silent.Step(in, 0, nil)
		}
		if !slices.Equal(firstOut.List, secondOut.List) || *first != *second.(*Board) || *first != *silent.(*Board) {
			t.Fatal("the runs differ")
		}
	})
}

// Wherever mashing has left the digger, digging straight down soon gains a row or
// costs a life.
func TestTheDiggerIsNeverStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b *Board
		watch(t, drawPreset(t), rapid.IntRange(0, 2000).Draw(t, "ticks"), func(now *Board, _ []logic.Event) { b = now })
		const patience = 5 * logic.TicksPerSecond
		row := func() int32 { return b.Origin() + int32(b.digger.at.Y) }
		from, lives := row(), b.lives
		for tick := 0; b.phase != Over && b.lives == lives && row() <= from; tick++ {
			if tick > patience {
				t.Fatalf("still in row %d after %d ticks", from, tick)
			}
			b.Step(straightDigger{}.buttons(b), 0, nil)
		}
	})
}

func TestEveryGameEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawAnyRules(t)
		rules.AirTicks, rules.Stages = min(rules.AirTicks, 600), min(rules.Stages, 3)
		tanks := rules.Lives + rules.Stages*rules.StageRows // at most a capsule a row
		limit := 1 + tanks*(rules.AirTicks+60) + rules.Lives*rules.DeathTicks + rules.Stages*rules.ClearTicks
		var b *Board
		watch(t, rules, int(limit), func(now *Board, _ []logic.Event) { b = now })
		if b.Status().Outcome == logic.Playing {
			t.Fatalf("still playing after %d ticks", limit)
		}
	})
}

func fraction(p Progress) float64 { return float64(p.Done) / float64(p.Total) }

// The positions are worked out as the package's documentation tells a drawer to.
func TestThePictureNeverJumps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawPreset(t)
		speed := 1/float64(rules.FallTicks) + 1e-9
		var x, y float64
		var rows [Columns][]float64
		watch(t, rules, 1000, func(b *Board, events []logic.Event) {
			d := b.Digger()
			newX := float64(d.From.X) + float64(d.At.X-d.From.X)*fraction(d.Progress)
			newY := float64(b.Origin()) + float64(d.From.Y) + float64(d.At.Y-d.From.Y)*fraction(d.Progress)
			if b.phase != Countdown && max(math.Abs(newX-x), math.Abs(newY-y)) > speed {
				t.Fatalf("the digger jumped from %v,%v to %v,%v", x, y, newX, newY)
			}
			x, y = newX, newY
			removed := slices.ContainsFunc(events, func(e logic.Event) bool {
				return e.Kind == logic.EventShatter || e.Kind == logic.EventCapsule
			})
			for column, before := range rows {
				rows[column] = drawnRows(b, column)
				near := func(was, is float64) bool { return is >= was && is-was <= speed }
				if b.phase != Countdown && !removed && !slices.EqualFunc(before, rows[column], near) {
					t.Fatalf("column %d jumped from %v to %v", column, before, rows[column])
				}
			}
		})
	})
}

func drawnRows(b *Board, x int) []float64 {
	rows := make([]float64, 0, int(b.shaft.floor))
	for y := range int(b.shaft.floor) {
		if c := &b.shaft.cells[y][x]; c.state == Falling {
			rows = append(rows, float64(y)+fraction(b.Fall()))
		} else if c.kind != Empty {
			rows = append(rows, float64(y))
		}
	}
	return rows
}
