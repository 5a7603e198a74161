package puyobot

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic/puyo"
)

func garbageOf(heights puyo.Heights) (f puyo.Field) {
	for x, height := range heights {
		for range height {
			f.Drop(x, puyo.Garbage)
		}
	}
	return f
}

func explored(h puyo.Heights, colours puyo.Colours, pressTicks int32) puyo.Moves {
	rules, field := puyo.Tsu(), garbageOf(h)
	var control puyo.Control
	control.Begin(puyo.NewPair(colours), rules.FallTicks)
	return new(router).explore(&rules, &field, control, pressTicks)
}

func TestOpenFieldHas22MovesOr11ForOneColour(t *testing.T) {
	for colours, want := range map[puyo.Colours]int{{puyo.Red, puyo.Blue}: 22, {puyo.Red, puyo.Red}: 11} {
		if got := len(slices.Collect(explored(puyo.Heights{}, colours, 2).All)); got != want {
			t.Errorf("%v has %d moves, want %d", colours, got, want)
		}
	}
}

func TestRoutesUseKicksAndFlips(t *testing.T) {
	for _, c := range []struct {
		name       string
		heights    puyo.Heights
		pressTicks int32
		to         puyo.Piece
		want       bool
	}{
		{"a flip in a well", puyo.Heights{0, 13, 0, 13}, 2, puyo.Piece{X: 2, Facing: puyo.FacingDown}, true},
		{"no flip with slow presses", puyo.Heights{0, 13, 0, 13}, 30, puyo.Piece{X: 2, Facing: puyo.FacingDown}, false},
		{"a kick off 11 climbs 12", puyo.Heights{0, 0, 0, 11, 12}, 2, puyo.Piece{X: 5}, true},
		{"no way over 12 without a step", puyo.Heights{0, 0, 0, 0, 12}, 2, puyo.Piece{X: 5}, false},
		{"no way over 13", puyo.Heights{0, 0, 0, 11, 13}, 2, puyo.Piece{X: 5}, false},
		{"quick hands pass over 11", puyo.Heights{0, 0, 0, 0, 11}, 2, puyo.Piece{X: 5}, true},
		{"slow hands have fallen too far", puyo.Heights{0, 0, 0, 0, 11}, 18, puyo.Piece{X: 5}, false},
	} {
		c.to.Colours = puyo.Colours{puyo.Red, puyo.Blue}
		if got := explored(c.heights, c.to.Colours, c.pressTicks).Has(c.to.Move()); got != c.want {
			t.Errorf("%s: reached = %v", c.name, got)
		}
	}
}

func TestSearchMovesAreRealMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var h puyo.Heights
		for x := range h {
			h[x] = rapid.Int32Range(0, puyo.Height).Draw(t, "height")
		}
		h[puyo.SpawnX] = min(h[puyo.SpawnX], puyo.SpawnY)
		colours := puyo.Colours{puyo.Red, rapid.SampledFrom([]puyo.Cell{puyo.Red, puyo.Blue}).Draw(t, "partner")}
		reached := explored(h, colours, 2)
		for m := range h.Moves(colours).All {
			got, want := garbageOf(h), garbageOf(h)
			h.Place(&got, m, colours)
			want.Place(m.Pair(colours))
			if got != want || !reached.Has(m) {
				t.Fatalf("%+v: reached = %v; got%s\nwant%s", m.Pair(colours), reached.Has(m), pictureOf(got), pictureOf(want))
			}
		}
	})
}
