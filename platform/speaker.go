package platform

import (
	"math"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	channels     = 2
	deviceFrames = 512

	// The queue is kept this deep, and a little deeper after each time it ran dry.
	firstDepth = 50 * time.Millisecond
	depthStep  = 6 * time.Millisecond
	maxDepth   = 68 * time.Millisecond

	// A lost device often returns within seconds; a missing one seldom appears.
	retryLost    = time.Second
	retryMissing = 30 * time.Second
	maxRetry     = 10 * time.Minute
	never        = time.Duration(math.MaxInt64)

	// Some systems take seconds to refuse, and the game stands still meanwhile.
	slowRefusal = 100 * time.Millisecond
)

// audioDevice is a queue that something else drains at its own pace.
type audioDevice interface {
	open() error
	close()
	is(id uint32) bool
	queuedFrames() int
	queue(samples []int16)
}

// speaker keeps the device's queue at its depth. Going by depth and not by the
// clock is what keeps a device that runs fast or slow from drifting.
type speaker struct {
	device  audioDevice
	clock   Clock
	rate    int
	samples []int16
	depth   time.Duration

	playing bool
	primed  bool // the queue should not be empty
	retryAt time.Duration
	backOff time.Duration

	underruns int
	deepest   time.Duration
}

func newSpeaker(device audioDevice, clock Clock, rate int) speaker {
	s := speaker{device: device, clock: clock, rate: rate, depth: firstDepth, backOff: retryMissing}
	s.samples = make([]int16, channels*s.frames(maxDepth))
	return s
}

func (s *speaker) frames(d time.Duration) int { return int(d * time.Duration(s.rate) / time.Second) }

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
	s.deepest = max(s.deepest, time.Duration(queued)*time.Second/time.Duration(s.rate))
}

// rest lets the queue run dry on purpose.
func (s *speaker) rest() { s.primed = false }

// connect tries the device if it is time to. Without one the game is just silent.
func (s *speaker) connect() bool {
	now := s.clock.Now()
	if now < s.retryAt {
		return false
	}
	s.playing = s.device.open() == nil
	s.retryAt, s.backOff = now+s.backOff, min(2*s.backOff, maxRetry)
	if s.clock.Now()-now > slowRefusal {
		s.retryAt = never // unless a device is added or lost
	}
	return s.playing
}

func (s *speaker) deviceEvent(e *sdl.AudioDeviceEvent) {
	switch {
	case e.IsCapture != 0:
	case e.Type == sdl.AUDIODEVICEADDED:
		s.retryAt = min(s.retryAt, s.clock.Now()+retryLost)
	case s.playing && s.device.is(e.Which):
		s.device.close()
		s.playing, s.primed, s.retryAt, s.backOff = false, false, s.clock.Now()+retryLost, retryLost
	}
}

// sdlAudio is the system's default output, which SDL follows when the user changes it.
type sdlAudio struct {
	rate int
	id   sdl.AudioDeviceID
}

func (a *sdlAudio) open() (err error) {
	if sdl.WasInit(sdl.INIT_AUDIO) == 0 {
		if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
			return err
		}
	}
	// No change of format is allowed, so SDL converts whatever the device needs.
	want := sdl.AudioSpec{Freq: int32(a.rate), Format: sdl.AUDIO_S16SYS, Channels: channels, Samples: deviceFrames}
	if a.id, err = sdl.OpenAudioDevice("", false, &want, nil, 0); err == nil {
		sdl.PauseAudioDevice(a.id, false)
	}
	return err
}

func (a *sdlAudio) close()            { sdl.CloseAudioDevice(a.id) }
func (a *sdlAudio) is(id uint32) bool { return sdl.AudioDeviceID(id) == a.id }
func (a *sdlAudio) queuedFrames() int { return int(sdl.GetQueuedAudioSize(a.id)) / (2 * channels) }

func (a *sdlAudio) queue(samples []int16) {
	// A device that has failed says so with an event.
	_ = sdl.QueueAudio(a.id, unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 2*len(samples)))
}
