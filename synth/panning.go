package synth

import "rensa/logic"

// A bus is a place between the speakers. Voices are summed in mono on their buses, so that each bus has to be panned
// only once.
type bus uint8

const (
	centreBus bus = iota
	leftBus
	rightBus
	// melodyBus is in the middle, as centreBus is, but is also sent to the echo.
	melodyBus

	// The remaining buses are used only with three or four boards.

	outerLeftBus
	innerLeftBus
	innerRightBus
	outerRightBus
	busCount
)

// These are the gains of leftBus and rightBus in the nearer and the farther speaker.
const (
	nearGain = 1.28
	farGain  = 0.6
)

// A pan is a bus's gain in each speaker. Every pan has the same total power.
type pan struct{ left, right float32 }

// pans holds each bus's pan. The outer and the inner buses lie about 9 dB apart from one another.
var pans = [busCount]pan{
	centreBus:     {1, 1},
	leftBus:       {nearGain, farGain},
	rightBus:      {farGain, nearGain},
	melodyBus:     {1, 1},
	outerLeftBus:  {1.38, 0.31},
	innerLeftBus:  {1.21, 0.73},
	innerRightBus: {0.73, 1.21},
	outerRightBus: {0.31, 1.38},
}

// seatBuses holds the bus of each seat, for each number of boards. A seat that has no entry is in the centre.
var seatBuses = [1 + logic.MaxSeats][logic.MaxSeats]bus{
	2: {leftBus, rightBus},
	3: {outerLeftBus, centreBus, outerRightBus},
	4: {outerLeftBus, innerLeftBus, innerRightBus, outerRightBus},
}

// addPanned adds a mono block at a place between the speakers.
func (s *stereo) addPanned(mono *block, gain ramp, place pan) {
	for i, sample := range mono {
		s.left[i] += sample * gain.value * place.left
		s.right[i] += sample * gain.value * place.right
		gain.value += gain.change
	}
}
