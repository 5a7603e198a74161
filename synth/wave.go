package synth

import (
	"math"

	"rensa/logic"
)

// wave is the raw material of a tone.
type wave uint8

const (
	sine wave = iota
	triangle
	square // rounded off, so hollow instead of buzzing
	saw    // likewise
	reed
	round
	noise // a band of noise around the tone's pitch
)

const (
	maxHarmonics = 16
	// Each wave is kept with 16, 8, 4, 2 and 1 harmonics, so that a high note can
	// leave out those that would alias.
	versions       = 5
	highestPartial = 16000 // Hz

	cyclePoints      = 1 << 10
	noisePoints      = 1 << 16
	noiseCyclePoints = 32 // one period of the middle of the noise band

	fractionBits = 16 // of a position in a table
	fractionOne  = 1 << fractionBits

	// Most of a voice's life is a tail below this gain, where a rough copy will do.
	faint = 0.01
)

// harmonics holds each wave's amplitudes, from the fundamental up.
var harmonics = [noise][maxHarmonics]float32{
	sine:     {1},
	triangle: {.85, 0, -.094, 0, .034, 0, -.017, 0, .01},
	square:   {1, 0, .3, 0, .14, 0, .07, 0, .035, 0, .016, 0, .007},
	saw:      {.72, .35, .22, .15, .11, .08, .06, .045, .033, .024, .017, .012, .008, .005, .003, .002},
	reed:     {.85, .3, .24, .07, .08, .03, .025, .008},
	round:    {.85, .4, .16, .07, .03, .012},
}

// point is a sample and the slope to the next, for each unit of the fraction.
type point struct{ value, slope float32 }

// table is a loop of points whose length is a power of two.
type table []point

// waveBank holds the table of every wave.
type waveBank struct {
	cycles [noise][versions]table
	noise  table
}

func newWaveBank() *waveBank {
	var sines [cyclePoints]float32
	for i := range sines {
		sines[i] = float32(math.Sin(2 * math.Pi * float64(i) / cyclePoints))
	}
	bank := &waveBank{noise: newNoise()}
	for w := range harmonics {
		for version := range versions {
			cycle := make(table, cyclePoints)
			for h, amplitude := range harmonics[w][:maxHarmonics>>version] {
				for i := range cycle {
					cycle[i].value += amplitude * sines[i*(h+1)%cyclePoints]
				}
			}
			bank.cycles[w][version] = cycle.withSlopes()
		}
	}
	return bank
}

// newNoise sends white noise through a band-pass and a low-pass filter. It goes
// on past the end of the table, so that the loop has no seam.
func newNoise() table {
	const (
		tuning  = 2 * math.Pi / noiseCyclePoints
		overlap = 32 * noiseCyclePoints
		makeUp  = 3.2 // to about the loudness of the other waves
	)
	t := make(table, noisePoints)
	var random logic.Rand
	var low, band, smooth float32
	for i := range noisePoints + overlap {
		if i%noisePoints == 0 {
			random = logic.NewRand(0, logic.DecorationStream)
		}
		white := float32(random.Intn(2*fractionOne))/fractionOne - 1
		low += tuning * band
		band += tuning * (white - low - band)
		smooth += 1.5 * tuning * (band - smooth)
		t[i%noisePoints].value = makeUp * smooth
	}
	return t.withSlopes()
}

func (t table) withSlopes() table {
	for i := range t {
		t[i].slope = (t[(i+1)%len(t)].value - t[i].value) / fractionOne
	}
	return t
}

// pick returns the richest table of a wave that is safe up to a frequency, and
// how far to move through it each frame for one hertz.
func (b *waveBank) pick(w wave, topHz float32) (t table, stridePerHz float32) {
	const perPoint = float32(fractionOne) / SampleRate
	if w == noise {
		return b.noise, noiseCyclePoints * perPoint
	}
	version := 0
	for version < versions-1 && topHz*float32(int(maxHarmonics)>>version) > highestPartial {
		version++
	}
	return b.cycles[w][version], cyclePoints * perPoint
}

// addTo mixes a block of the wave into out while its gain moves from one value to
// another, and returns the position reached. Most of the package's time goes here.
func (t table) addTo(out *block, position, stride uint32, from, to float32) uint32 {
	if len(t) == 0 {
		return position // also lets the compiler drop the bounds check below
	}
	if max(from, to) < faint {
		return t.addRoughly(out, position, stride, (from+to)/2)
	}
	// Even and odd frames each have a gain, so that neither waits for the other.
	gain := from
	change := (to - from) / blockFrames
	next := from + change
	for i := 0; i < blockFrames-1; i += 2 {
		out[i] += t.at(position) * gain
		out[i+1] += t.at(position+stride) * next
		position += 2 * stride
		gain += 2 * change
		next += 2 * change
	}
	return position
}

// addRoughly is a cheaper addTo, with no slope between points or in the gain.
func (t table) addRoughly(out *block, position, stride uint32, gain float32) uint32 {
	if len(t) == 0 {
		return position // only to drop the bounds checks, as in addTo
	}
	nearest := position + fractionOne/2
	for i := 0; i < blockFrames-1; i += 2 {
		out[i] += t[int(nearest>>fractionBits)&(len(t)-1)].value * gain
		out[i+1] += t[int((nearest+stride)>>fractionBits)&(len(t)-1)].value * gain
		nearest += 2 * stride
	}
	return position + blockFrames*stride
}

func (t table) at(position uint32) float32 {
	p := &t[int(position>>fractionBits)&(len(t)-1)]
	return p.value + p.slope*float32(int32(position%fractionOne))
}
