package platform

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/platform/virtualpad"
)

// fakeDevice drains its queue by a clock of its own, a whole buffer at a time.
type fakeDevice struct {
	clock    *fakeClock
	speed    float64 // against the game's clock
	missing  bool
	openTime time.Duration

	tries     []time.Duration // to open it
	nextBurst time.Duration
	queued    int
	starved   int // bursts that it had to pad with silence
	most      int // that was ever queued
}

func (f *fakeDevice) open() error {
	f.tries = append(f.tries, f.clock.now)
	f.clock.Sleep(f.openTime)
	if f.missing {
		return errors.New("no such device")
	}
	f.nextBurst = f.clock.now + 1
	return nil
}

func (f *fakeDevice) close()          { f.queued = 0 }
func (*fakeDevice) is(id uint32) bool { return id == 1 }

func (f *fakeDevice) queuedFrames() int {
	for ; f.nextBurst <= f.clock.now; f.nextBurst += time.Duration(deviceFrames * float64(time.Second) / sampleRate / f.speed) {
		if f.queued < deviceFrames {
			f.starved++
		}
		f.queued = max(f.queued-deviceFrames, 0)
	}
	return f.queued
}

func (f *fakeDevice) queue(samples []int16) {
	f.queued += len(samples) / channels
	f.most = max(f.most, f.queued)
}

// bench is a speaker on a fake device.
type bench struct {
	speaker
	fake *fakeDevice
}

func newBench(device fakeDevice) *bench {
	device.clock = new(fakeClock)
	return &bench{newSpeaker(&device, device.clock, sampleRate), &device}
}

func (b *bench) frameAfter(gap time.Duration) {
	b.clock.Sleep(gap)
	b.topUp(func([]int16) {})
}

func (b *bench) play(length time.Duration) {
	for range length / (10 * time.Millisecond) {
		b.frameAfter(10 * time.Millisecond)
	}
}

func (b *bench) most() time.Duration { return time.Duration(b.fake.most) * time.Second / sampleRate }

func TestAnHourOnADeviceThatRunsFastOrSlow(t *testing.T) {
	for _, hertz := range displayRates() {
		times := refreshes(hertz, time.Hour)
		for _, speed := range []float64{0.99, 1.01} {
			b := newBench(fakeDevice{speed: speed})
			for _, now := range times {
				b.frameAfter(now - b.clock.Now())
			}
			if b.fake.starved != 0 || b.underruns != 0 || b.most() > 70*time.Millisecond || b.deepest != b.most() {
				t.Errorf("%v Hz, speed %v: %d gaps, %d counted; %v queued, %v counted",
					hertz, speed, b.fake.starved, b.underruns, b.most(), b.deepest)
			}
		}
	}
}

func TestUnderrunsDeepenTheQueueUpToALimit(t *testing.T) {
	b := newBench(fakeDevice{speed: 1})
	b.play(time.Second)
	b.rest()
	b.frameAfter(time.Minute)
	if b.underruns != 0 || b.most() != firstDepth {
		t.Errorf("after a rest: %d underruns and %v queued", b.underruns, b.most())
	}
	for range 10 {
		b.frameAfter(200 * time.Millisecond)
	}
	if b.underruns != 10 || b.most() <= firstDepth || b.most() > 70*time.Millisecond {
		t.Errorf("after ten hitches: %d underruns and %v queued", b.underruns, b.most())
	}
}

func (b *bench) triesInSeconds() (seconds []int) {
	for _, try := range b.fake.tries {
		seconds = append(seconds, int(try.Seconds()))
	}
	return seconds
}

func TestAMissingDeviceIsTriedLessAndLess(t *testing.T) {
	b := newBench(fakeDevice{speed: 1, missing: true})
	b.play(40 * time.Minute)
	if got, want := b.triesInSeconds(), []int{0, 30, 90, 210, 450, 930, 1530, 2130}; !slices.Equal(got, want) {
		t.Errorf("tried at %v s, want %v", got, want)
	}
}

func TestALostDeviceIsTriedAgainSoon(t *testing.T) {
	b := newBench(fakeDevice{speed: 1})
	b.play(10 * time.Second)
	b.fake.missing = true
	b.deviceEvent(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: 1})
	b.play(5 * time.Second)
	b.fake.missing = false
	b.play(time.Minute)
	if got, want := b.triesInSeconds(), []int{0, 11, 12, 14, 18}; !slices.Equal(got, want) || b.fake.queued == 0 || b.underruns != 0 {
		t.Errorf("tried at %v s, want %v; %d frames queued and %d underruns", got, want, b.fake.queued, b.underruns)
	}
}

func TestADeviceThatIsSlowToRefuseWaitsToBePluggedIn(t *testing.T) {
	b := newBench(fakeDevice{speed: 1, missing: true, openTime: 8 * time.Second})
	b.deviceEvent(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: 1})
	b.play(time.Minute)
	b.deviceEvent(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEADDED, IsCapture: 1})
	b.play(time.Hour)
	if len(b.fake.tries) != 1 {
		t.Errorf("the game froze for it at %v", b.fake.tries)
	}
	b.fake.missing = false
	b.deviceEvent(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEADDED})
	b.play(2 * time.Second)
	if b.fake.queued == 0 {
		t.Error("the new device stays silent")
	}
}

func TestOnlyOurOwnDevicesRemovalStopsTheSound(t *testing.T) {
	r := newRig(t)
	id := int32(r.speaker.device.(*sdlAudio).id)
	must(t, virtualpad.PushEvent(sdl.AUDIODEVICEREMOVED, id+1))
	r.tick()
	if sdl.GetAudioDeviceStatus(sdl.AudioDeviceID(id)) != sdl.AUDIO_PLAYING {
		t.Fatal("another device's removal stopped ours")
	}
	must(t, virtualpad.PushEvent(sdl.AUDIODEVICEREMOVED, id))
	r.tick()
	if sdl.GetAudioDeviceStatus(sdl.AudioDeviceID(id)) != sdl.AUDIO_STOPPED {
		t.Fatal("the removed device is still open")
	}
	before := r.game.samples
	r.run(70)
	if r.game.samples == before {
		t.Error("the sound never came back")
	}
}

func TestWithoutAnAudioDriverTheGameIsSilent(t *testing.T) {
	useDummyDrivers(t)
	t.Setenv("SDL_AUDIODRIVER", "nonexistent")
	r := openRig(t, "")
	r.run(100)
	if r.game.draws != 100 || r.game.samples != 0 {
		t.Errorf("%d frames drawn and %d samples made, want 100 and 0", r.game.draws, r.game.samples)
	}
}

func TestSamplesReachTheDeviceUnchanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sound.raw")
	useDummyDrivers(t)
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	r := openRig(t, "")
	r.run(2)
	if !r.speaker.playing {
		t.Skip("this SDL has no disk audio driver")
	}
	deadline := time.Now().Add(time.Minute)
	for r.speaker.device.queuedFrames() > 0 {
		if time.Now().After(deadline) {
			t.Fatal("the device does not play")
		}
		time.Sleep(time.Millisecond)
	}
	r.close()

	// Closing may cut the last buffer short.
	samples := make([]int16, r.game.samples-channels*deviceFrames)
	new(witness).Render(samples)
	want, err := binary.Append(nil, binary.NativeEndian, samples)
	must(t, err)
	heard, err := os.ReadFile(path)
	must(t, err)
	if len(want) == 0 || !bytes.Contains(heard, want) {
		t.Errorf("the %d bytes played do not hold the %d queued", len(heard), len(want))
	}
}
