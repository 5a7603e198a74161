package platform

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic/input"
)

// SystemInfo is what SDL finds on this machine.
type SystemInfo struct {
	Video, Renderer string // the names of SDL's video driver and render driver
	VideoError      error
	Audio           string // the name of SDL's audio driver
	AudioError      error
	Mappings        int // how many pad mappings SDL accepted from the pad database
	Pads            []input.Device
}

// ReadSystemInfo tries the display, the sound and the pads as the game would, without
// showing a window.
func ReadSystemInfo(c Config) SystemInfo {
	setHints()
	defer sdl.Quit()

	var s SystemInfo
	s.Video, s.Renderer, s.VideoError = probeVideo()
	s.Audio, s.AudioError = probeAudio(c.SampleRate)
	s.Pads, s.Mappings = probePads(c.PadDatabase)
	return s
}

func probeVideo() (driver, renderer string, err error) {
	if err := startVideo(); err != nil {
		return "", "", err
	}
	driver, _ = sdl.GetCurrentVideoDriver()

	d := new(Desktop)
	if err := d.createWindow(); err != nil {
		return driver, "", err
	}
	return driver, d.RendererName(), nil
}

func probeAudio(sampleRate int) (driver string, err error) {
	device := sdlAudio{rate: sampleRate}
	if err := device.open(); err != nil {
		return "", err
	}
	return sdl.GetCurrentAudioDriver(), nil
}

func probePads(database string) (devices []input.Device, mappings int) {
	var found pads
	mappings = found.start(database)

	// Some systems report their pads only once events have been flowing for a moment.
	for range 10 {
		sdl.PumpEvents()
		time.Sleep(20 * time.Millisecond)
	}
	for index := range sdl.NumJoysticks() {
		found.open(index)
	}

	for i := range found.slots {
		if device := found.slots[i].device; device.ID != 0 {
			devices = append(devices, device)
		}
	}
	return devices, mappings
}
