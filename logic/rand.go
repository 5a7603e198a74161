package logic

import "math/bits"

// Stream names one use of a round's seed. Each use has its own numbers, so that
// garbage or decoration can never change the pieces. Replays depend on the values.
type Stream uint64

// The streams.
const (
	PieceStream      Stream = 1
	GarbageStream    Stream = 2
	TerrainStream    Stream = 3
	DecorationStream Stream = 4
	PlayerStream     Stream = 5 // each seat adds its index to this, so the numbers up to 15 are kept for it
	FeverStream      Stream = 16
	SwapStream       Stream = 17
	BossStream       Stream = 18
	BurstStream      Stream = 19
)

// Rand is a SplitMix64 generator. Copying it snapshots it.
type Rand struct{ state uint64 }

// NewRand starts one stream of a seed.
func NewRand(seed uint64, stream Stream) Rand {
	return Rand{scramble(scramble(seed) + uint64(stream))}
}

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	return scramble(r.state)
}

// Intn returns a number from 0 to n-1.
func (r *Rand) Intn(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Chance is true percent times in a hundred.
func (r *Rand) Chance(percent int) bool { return r.Intn(100) < percent }

// Shuffle puts the items in a random order.
func Shuffle[T comparable](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Intn(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// scramble is SplitMix64's mixing function.
func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
