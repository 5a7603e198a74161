package synth

import (
	"math"

	"rensa/logic"
)

// A wave is the shape of a tone's cycle, which gives the tone its colour.
type wave uint8

const (
	sine wave = iota
	triangle
	square // a square wave with its corners rounded off, so that it sounds hollow and does not buzz
	saw    // a sawtooth wave with its corners rounded off
	reed   // like an oboe or a horn
	round  // mellow, with a few low overtones
	// noise is a band of noise around the tone's pitch. It comes last, so its value is also the number of waves that
	// have a cycle.
	noise
)

const (
	// maxHarmonics is how many sine waves, at multiples of a tone's frequency, are summed to make a wave.
	maxHarmonics = 16
	// Each wave is kept in versions with 16, 8, 4, 2 and 1 harmonics. A high note leaves out the harmonics above
	// highestPartial, because those near half the sample rate would alias, and be heard as false lower notes.
	waveVersions   = 5
	highestPartial = 16000 // in hertz

	cyclePoints      = 1 << 10 // the length of a table that holds one cycle
	noisePoints      = 1 << 16 // the length of the table of noise
	noiseCyclePoints = 32      // the length of one cycle at the middle of the noise's band

	// A position in a table is a fixed-point number with this many bits of fraction.
	fractionBits = 16
	fractionOne  = 1 << fractionBits

	// A voice spends most of its life fading out below faintGain, where nobody can hear that it is played roughly.
	faintGain = 0.01
)

// harmonics holds the amplitude of each harmonic in each wave, from the lowest up.
var harmonics = [noise][maxHarmonics]float32{
	sine:     {1},
	triangle: {.85, 0, -.094, 0, .034, 0, -.017, 0, .01},
	square:   {1, 0, .3, 0, .14, 0, .07, 0, .035, 0, .016, 0, .007},
	saw:      {.72, .35, .22, .15, .11, .08, .06, .045, .033, .024, .017, .012, .008, .005, .003, .002},
	reed:     {.85, .3, .24, .07, .08, .03, .025, .008},
	round:    {.85, .4, .16, .07, .03, .012},
}

// A point is a sample in a table. Its slope is the change towards the next sample for each unit of a position's
// fraction.
type point struct{ value, slope float32 }

// A table is a loop of points whose length is a power of two.
type table []point

// A waveBank holds the tables of every wave.
type waveBank struct {
	cycles [noise][waveVersions]table
	noise  table
}

func newWaveBank() *waveBank {
	var sines [cyclePoints]float32
	for i := range sines {
		sines[i] = float32(math.Sin(2 * math.Pi * float64(i) / cyclePoints))
	}

	bank := &waveBank{noise: newNoise()}
	for w := range harmonics {
		for version := range waveVersions {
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

// newNoise sends white noise through a band-pass and a low-pass filter. It runs on past the end of the table and
// overwrites the start, so that the loop has no seam.
func newNoise() table {
	const (
		tuning  = 2 * math.Pi / noiseCyclePoints
		overlap = 32 * noiseCyclePoints
		makeUp  = 3.2 // the gain that makes the noise about as loud as the other waves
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

// withSlopes fills in the slopes from the values.
func (t table) withSlopes() table {
	for i := range t {
		t[i].slope = (t[(i+1)%len(t)].value - t[i].value) / fractionOne
	}
	return t
}

// pick returns the version of a wave with the most harmonics that does not alias up to a frequency. It also returns how
// far a position moves through that table each frame, for each hertz.
func (b *waveBank) pick(w wave, topHz float32) (t table, stridePerHz float32) {
	const perPoint = float32(fractionOne) / SampleRate
	if w == noise {
		return b.noise, noiseCyclePoints * perPoint
	}

	version := 0
	for version < waveVersions-1 && topHz*float32(int(maxHarmonics)>>version) > highestPartial {
		version++
	}
	return b.cycles[w][version], cyclePoints * perPoint
}

// addTo mixes a block of the wave into out while its gain moves from one value to another, and returns the position
// reached. The package spends most of its time here.
func (t table) addTo(out *block, position, stride uint32, from, to float32) uint32 {
	if len(t) == 0 {
		return position // this test lets the compiler drop the bounds checks below
	}
	if max(from, to) < faintGain {
		return t.addRoughly(out, position, stride, (from+to)/2)
	}

	// Even and odd frames each have a gain of their own, so that the processor can work on both at once.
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

// addRoughly is a cheaper addTo. It takes the nearest point of the table, and keeps one gain for the whole block.
func (t table) addRoughly(out *block, position, stride uint32, gain float32) uint32 {
	if len(t) == 0 {
		return position // this test lets the compiler drop the bounds checks below
	}
	nearest := position + fractionOne/2
	for i := 0; i < blockFrames-1; i += 2 {
		out[i] += t[int(nearest>>fractionBits)&(len(t)-1)].value * gain
		out[i+1] += t[int((nearest+stride)>>fractionBits)&(len(t)-1)].value * gain
		nearest += 2 * stride
	}
	return position + blockFrames*stride
}

// at returns the wave's value at a position, which may lie between two points.
func (t table) at(position uint32) float32 {
	p := &t[int(position>>fractionBits)&(len(t)-1)]
	return p.value + p.slope*float32(int32(position%fractionOne))
}
