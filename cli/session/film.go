package session

import (
	"context"
	"image"
	"time"

	"rensa/draw"
	"rensa/draw/animation"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/app"
	"rensa/logic/clip"
	"rensa/logic/input"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

// A clip has half the screen's size, and a frame for every third tick unless it would grow too large.
const (
	clipWidth     = logic.ScreenWidth / 2
	clipHeight    = logic.ScreenHeight / 2
	ticksPerFrame = 3
)

// MaxClipBytes is the size of the largest clip, which keeps it easy to send.
const MaxClipBytes = 10_000_000

const (
	// paletteSamples is how many frames, spread over a clip, decide its palette.
	paletteSamples = min(40, animation.MaxPixels/(clipWidth*clipHeight))
	// warmUpTicks are played unseen before a clip begins, so that its first frame has the effects that were under way.
	warmUpTicks = 4 * logic.TicksPerSecond
)

// Film is a stretch of a replay that is to become a clip.
type Film struct {
	Replay   *replay.Replay // has passed Verify
	Stretch  clip.Stretch
	Settings settings.Settings // decide the language and the look
}

// Shoot draws the film without a display, and returns it as a GIF of at most maxBytes. It plays the stretch once to
// choose the palette, and again for the frames. If they make too large a file, it starts over with fewer.
func (f Film) Shoot(ctx context.Context, maxBytes int) ([]byte, error) {
	screen, err := canvas.NewOffscreen(clipWidth, clipHeight)
	if err != nil {
		return nil, err
	}
	defer screen.Close()

	census := animation.NewCensus()
	count := func(picture *image.RGBA, _ time.Duration) { census.Count(picture) }
	if err := f.play(ctx, screen, max(f.Stretch.Ticks()/paletteSamples+1, ticksPerFrame), count); err != nil {
		return nil, err
	}
	palette := census.Palette()

	interval := int32(ticksPerFrame)
	for {
		reel := animation.NewReel(image.Pt(clipWidth, clipHeight), palette)
		if err := f.play(ctx, screen, interval, reel.Add); err != nil {
			return nil, err
		}
		file, err := reel.Encode()
		if err != nil || len(file) <= maxBytes || interval >= f.Stretch.Ticks() {
			return file, err
		}
		interval = int32(int64(interval)*int64(len(file))/int64(maxBytes)) + 1
	}
}

// play goes through the stretch, and takes a picture at its start and then at each interval of some ticks. It passes
// each to keep, with the time until the next. The picture is valid only during that call.
func (f Film) play(ctx context.Context, screen *canvas.Canvas, interval int32, keep func(*image.RGBA, time.Duration)) error {
	run := &Session{App: app.New(app.Config{Settings: f.Settings}), Painter: draw.New(screen)}
	run.Painter.SteadyLights = true
	start := max(f.Stretch.From-warmUpTicks, 0)
	run.App.Film(f.Replay, f.Stretch.Index, start)

	picture := image.NewRGBA(image.Rect(0, 0, clipWidth, clipHeight))
	var untouched input.Devices
	for tick := start; tick < max(f.Stretch.To, 1); tick++ {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if played := tick - f.Stretch.From; played >= 0 && played%interval == 0 {
			if err := run.Painter.Draw(run.App.Frame(), 0, false); err != nil {
				return err
			}
			if err := screen.ReadInto(picture); err != nil {
				return err
			}
			// Browsers slow down a frame that is very short, so the last is never shorter than the usual one.
			ticks := max(min(interval, f.Stretch.To-tick), ticksPerFrame)
			keep(picture, time.Duration(ticks)*time.Second/logic.TicksPerSecond)
		}
		run.Tick(&untouched)
	}
	return nil
}
