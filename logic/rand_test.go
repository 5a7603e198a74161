package logic

import "testing"

// Every replay depends on these numbers.
func TestRandIsSplitMix64(t *testing.T) {
	r := Rand{state: 1234567}
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := r.Uint64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestNeighbouringSeedsAndStreamsShareNoNumbers(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(50) {
		for stream := PieceStream; stream <= PlayerStream+1; stream++ {
			r := NewRand(seed, stream)
			for range 50 {
				n := r.Uint64()
				if seen[n] {
					t.Fatalf("stream %d of seed %d repeats another", stream, seed)
				}
				seen[n] = true
			}
		}
	}
}

func TestShuffleGivesEveryOrderAsOften(t *testing.T) {
	r := NewRand(1, PieceStream)
	orders := map[[3]int]int{}
	for range 60_000 {
		items := [3]int{1, 2, 3}
		Shuffle(&r, items[:])
		orders[items]++
	}
	for order, count := range orders {
		if count < 9_600 || count > 10_400 {
			t.Errorf("%v came %d times in 60,000", order, count)
		}
	}
}

func TestChance(t *testing.T) {
	r := NewRand(1, GarbageStream)
	for percent, slack := range map[int]int{0: 0, 30: 200, 100: 0} {
		hits := 0
		for range 10_000 {
			if r.Chance(percent) {
				hits++
			}
		}
		if hits < 100*percent-slack || hits > 100*percent+slack {
			t.Errorf("%d%% came true %d times in 10,000", percent, hits)
		}
	}
}
