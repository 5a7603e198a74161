package platform

import (
	"math"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// channels is the number of samples in a frame of sound: one for the left and one for the right.
const channels = 2

const (
	// The depth of the queue is how long it would take to play. It starts at firstDepth,
	// and grows by depthStep each time the queue runs dry.
	firstDepth = 50 * time.Millisecond
	depthStep  = 6 * time.Millisecond
	maxDepth   = 68 * time.Millisecond

	// These are the waits before opening the audio device again, which double with each try. A device that was lost
	// often returns within seconds, but one that was missing seldom appears.
	retryLost    = time.Second
	retryMissing = 30 * time.Second
	maxRetry     = 10 * time.Minute
	never        = time.Duration(math.MaxInt64)

	// Some systems take seconds to refuse to open a device, and the game stands still
	// meanwhile. After a try that takes longer than slowRefusal, the speaker stops trying.
	slowRefusal = 100 * time.Millisecond
)

// audioDevice is a queue of sound that the system plays at its own pace. Tests have a fake one.
type audioDevice interface {
	open() error
	close()
	is(id uint32) bool // whether an event's id names this device
	queuedFrames() int
	queue(samples []int16)
}

// speaker keeps a steady amount of sound in the audio device's queue. It goes by how much is queued and not by the
// clock, which keeps a device that runs fast or slow from drifting.
type speaker struct {
	device  audioDevice
	clock   Clock
	rate    int           // stereo pairs of samples a second
	samples []int16       // room for the most that one top-up can need
	depth   time.Duration // how much sound to keep in the queue

	playing bool          // the device is open
	primed  bool          // the queue has been filled, so finding it empty means a gap in the sound
	retryAt time.Duration // when to try opening the device next
	backOff time.Duration // how long to wait after the next try at opening the device

	underruns int           // how often the queue ran dry
	deepest   time.Duration // the most that the queue has held
}

func newSpeaker(device audioDevice, clock Clock, rate int) speaker {
	s := speaker{device: device, clock: clock, rate: rate, depth: firstDepth, backOff: retryMissing}
	s.samples = make([]int16, channels*s.frames(maxDepth))
	return s
}

// frames is the number of stereo pairs of samples that play in a duration.
func (s *speaker) frames(d time.Duration) int { return int(d * time.Duration(s.rate) / time.Second) }

// topUp has render make as much sound as the queue lacks, and queues that.
func (s *speaker) topUp(render func([]int16)) {
	if !s.playing && !s.connect() {
		return
	}

	queued := s.device.queuedFrames()
	if queued == 0 && s.primed {
		s.underruns++
		s.depth = min(s.depth+depthStep, maxDepth)
	}
	if missing := s.frames(s.depth) - queued; missing > 0 {
		samples := s.samples[:channels*missing]
		render(samples)
		s.device.queue(samples)
		queued += missing
	}
	s.primed = true

	queuedTime := time.Duration(queued) * time.Second / time.Duration(s.rate)
	s.deepest = max(s.deepest, queuedTime)
}

// rest says that the queue is about to run dry on purpose, so that this is not counted as a fault.
func (s *speaker) rest() { s.primed = false }

// connect tries to open the device if it is time to, and reports whether it is open.
// Without a device the game is just silent.
func (s *speaker) connect() bool {
	now := s.clock.Now()
	if now < s.retryAt {
		return false
	}
	err := s.device.open()
	s.playing = err == nil

	s.retryAt = now + s.backOff
	s.backOff = min(2*s.backOff, maxRetry)
	if s.clock.Now()-now > slowRefusal {
		// Only a device that is added or lost will bring about another try.
		s.retryAt = never
	}
	return s.playing
}

// deviceEvent handles an audio device being added or removed.
func (s *speaker) deviceEvent(e *sdl.AudioDeviceEvent) {
	if e.IsCapture != 0 {
		return
	}
	switch {
	case e.Type == sdl.AUDIODEVICEADDED:
		s.retryAt = min(s.retryAt, s.clock.Now()+retryLost)
	case s.playing && s.device.is(e.Which):
		s.device.close()
		s.playing = false
		s.primed = false
		s.retryAt = s.clock.Now() + retryLost
		s.backOff = retryLost
	}
}
