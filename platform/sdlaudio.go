package platform

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	bytesPerSample = 2
	deviceFrames   = 512 // how many stereo pairs of samples the device takes from the queue at a time
)

// sdlAudio is the real audioDevice: the system's default output, which SDL follows when the user changes it.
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

	// No change of format is allowed, so SDL converts to whatever the device needs.
	want := sdl.AudioSpec{Freq: int32(a.rate), Format: sdl.AUDIO_S16SYS, Channels: channels, Samples: deviceFrames}
	a.id, err = sdl.OpenAudioDevice("", false, &want, nil, 0)
	if err != nil {
		return err
	}
	sdl.PauseAudioDevice(a.id, false)
	return nil
}

func (a *sdlAudio) close() { sdl.CloseAudioDevice(a.id) }

func (a *sdlAudio) is(id uint32) bool { return sdl.AudioDeviceID(id) == a.id }

func (a *sdlAudio) queuedFrames() int {
	return int(sdl.GetQueuedAudioSize(a.id)) / (bytesPerSample * channels)
}

func (a *sdlAudio) queue(samples []int16) {
	first := (*byte)(unsafe.Pointer(&samples[0]))
	bytes := unsafe.Slice(first, bytesPerSample*len(samples))
	// The error is not needed, because a device that has failed says so with an event.
	_ = sdl.QueueAudio(a.id, bytes)
}
