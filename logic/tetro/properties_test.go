package tetro

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/allocs"
)

func drawPiece(t *rapid.T) logic.Value {
	width := rapid.IntRange(1, MaxBox).Draw(t, "width")
	row := rapid.StringOfN(rapid.RuneFrom([]rune("#.")), width, width, -1)
	return pieceValue("any", "#123456", rapid.SliceOfN(row, 1, MaxBox).Draw(t, "rows")...)
}

// drawRules offers a preset's params all sorts of values; they keep what they accept.
func drawRules(t *rapid.T) Rules {
	rules, _ := Preset(rapid.SampledFrom(PresetNames()).Draw(t, "preset"))
	number := rapid.Map(rapid.SampledFrom([]int64{
		-1, 0, 1, 2, 6, 20, 30, 40, 60, 100, 120, 300, 1000, 3600, 9999, 100_000, 5_000_000,
	}), logic.Int)
	for _, param := range rules.Params() {
		if rapid.Bool().Draw(t, "keep "+param.Key) {
			continue
		}
		var value logic.Value
		switch kind := param.Get().Kind; {
		case param.Key == "pieces":
			value = logic.List(rapid.SliceOfN(rapid.Custom(drawPiece), 1, maxPieces).Draw(t, param.Key)...)
		case kind == logic.TextValue:
			value = logic.Text(rapid.SampledFrom([]string{"bags", "random"}).Draw(t, param.Key))
		case kind == logic.BoolValue:
			value = logic.Bool(rapid.Bool().Draw(t, param.Key))
		case kind == logic.ListValue:
			value = logic.List(rapid.SliceOfN(number, 1, 2).Draw(t, param.Key)...)
		default:
			value = number.Draw(t, param.Key)
		}
		_ = param.Set(value)
	}
	return rules
}

func drawStart(t *rapid.T) logic.Start {
	return logic.Start{
		Seed:        rapid.Uint64().Draw(t, "seed"),
		Countdown:   rapid.Int32Range(0, 20).Draw(t, "countdown"),
		GarbageRows: rapid.Int32Range(0, 50).Draw(t, "handicap"),
		Versus:      rapid.Bool().Draw(t, "versus"),
	}
}

// mash presses buttons at random; hard drop seldom, so that pieces travel.
func mash(random *logic.Rand) logic.Pad {
	bits := logic.Buttons(random.Uint64())
	pad := logic.Pad{Held: bits & (bits >> 8), Pressed: bits >> 16 & (bits >> 24)}.Only(logic.GameButtons)
	if random.Chance(85) {
		pad.Pressed &^= logic.HardDrop
	}
	return pad
}

// checkPicture fails unless all that drawing reads is consistent.
func checkPicture(t *rapid.T, b *Board) {
	top := 0
	for y := range Height {
		var row uint16
		for x := range Width {
			if b.Cell(x, y) != Empty {
				row, top = row|1<<x, y+1
			}
		}
		if clearing, _ := b.ClearingRows(); row != b.grid.Row(y) || b.phase != Over && clearing.Has(y) != (row == FullRow) {
			t.Fatalf("row %d: cells %010b, grid %010b, clearing %b", y, row, b.grid.Row(y), clearing)
		}
	}
	if top != b.grid.Top() || top > b.rules.Ceiling() {
		t.Fatalf("the stack is %d high, the grid says %d", top, b.grid.Top())
	}
	updated := *b
	updated.updateStatus()
	if b.Status() != updated.Status() {
		t.Fatalf("the status is %+v, but should be %+v", b.Status(), updated.Status())
	}
	if piece, ok := b.Falling(); ok && !b.motion().fits(piece) {
		t.Fatalf("%+v overlaps something", piece)
	}
	_, cleared := b.ClearingRows()
	for _, progress := range []int32{b.FallProgress(), b.LockProgress(), cleared} {
		if progress < 0 || progress >= Unit {
			t.Fatalf("a progress of %d", progress)
		}
	}
}

func TestAnyRulesPlaySoundly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := drawStart(t)
		b, random := New(drawRules(t), start), logic.NewRand(start.Seed, logic.PlayerStream)
		for tick := 0; tick < 1500 && b.phase != Over; tick++ {
			before, due := b.Status(), int32(max(0, random.Intn(16)-12))
			b.Step(mash(&random), due, nil)
			checkPicture(t, b)
			if s := b.Status(); s.Score < before.Score || s.Spilled < 0 || s.Spilled > s.Taken || s.Taken > due {
				t.Fatalf("%+v after %+v, with %d due", s, before, due)
			}
		}
	})
}

func TestNoPieceStaysInPlayForEver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, start := modern(), drawStart(t)
		rules.LockDelay = rapid.SampledFrom([]int32{0, 30}).Draw(t, "lock delay")
		moves := []logic.Buttons{0, logic.Left, logic.Right, logic.Clockwise, logic.Anticlockwise, logic.Hold}
		habit := rapid.SliceOfN(rapid.SampledFrom(moves), 1, 8).Draw(t, "habit")
		b := New(rules, start)
		for piece := int32(0); piece < 5 && b.phase != Over; piece++ {
			for tick := 0; b.status.Pieces == piece && b.phase != Over; tick++ {
				b.Step(logic.Tap(habit[tick%len(habit)]), 0, nil)
				if tick > 60*logic.TicksPerSecond {
					t.Fatalf("piece %d is still in play after a minute", piece)
				}
			}
		}
	})
}

func TestACloneAndItsBoardPlayAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := drawStart(t)
		b, random := New(drawRules(t), start), logic.NewRand(start.Seed, logic.PlayerStream)
		for range rapid.IntRange(0, 200).Draw(t, "ticks") {
			b.Step(mash(&random), 0, nil)
		}
		clone, sameButtons := b.Clone().(*Board), random
		var events logic.Events
		for range 300 {
			b.Step(mash(&random), 1, &events)
		}
		for range 300 {
			clone.Step(mash(&sameButtons), 1, nil)
		}
		if *clone != *b {
			t.Fatal("the boards differ")
		}
	})
}

func TestGarbageNeverChangesThePieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, _ := Preset(rapid.SampledFrom(PresetNames()).Draw(t, "preset"))
		seed := rapid.Uint64().Draw(t, "seed")
		dealt := func(due int32) (kinds []Cell) {
			b := New(rules, logic.Start{Seed: seed, GarbageRows: due, Versus: true})
			for b.status.Pieces < 3 {
				b.Step(logic.Tap(logic.HardDrop), due, nil)
			}
			for range 30 {
				kinds = append(kinds, b.queue.take(&rules))
			}
			return kinds
		}
		if calm, buried := dealt(0), dealt(2); !slices.Equal(calm, buried) {
			t.Fatalf("%v without garbage, %v with it", calm, buried)
		}
	})
}

// masher returns a function that plays one tick of an endless run of random games.
func masher() func() {
	fresh := New(modern(), logic.Start{Versus: true})
	b, random := *fresh, logic.NewRand(1, logic.PlayerStream)
	events := logic.Events{List: make([]logic.Event, 0, 64)}
	return func() {
		events.Reset()
		b.Step(mash(&random), 1, &events)
		if b.Status().Outcome != logic.Playing {
			b = *fresh
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	tick := masher()
	equal(t, "allocations", allocs.In(func() {
		for range 10_000 {
			tick()
		}
	}), 0)
}

func BenchmarkTick(b *testing.B) {
	tick := masher()
	for b.Loop() {
		tick()
	}
}
