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

// A clip has half the screen's size, and a frame for every third tick.
const (
	clipWidth     = logic.ScreenWidth / 2
	clipHeight    = logic.ScreenHeight / 2
	ticksPerFrame = 3
	frameTime     = ticksPerFrame * time.Second / logic.TicksPerSecond
)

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

// Shoot draws the film without a display. It plays the stretch twice: once to choose the palette, and once for the frames.
func (f Film) Shoot(ctx context.Context) (*animation.Reel, error) {
	screen, err := canvas.NewOffscreen(clipWidth, clipHeight)
	if err != nil {
		return nil, err
	}
	defer screen.Close()

	census := animation.NewCensus()
	sampleTicks := max(f.Stretch.Ticks()/paletteSamples+1, ticksPerFrame)
	if err := f.play(ctx, screen, sampleTicks, census.Count); err != nil {
		return nil, err
	}

	reel := animation.NewReel(image.Pt(clipWidth, clipHeight), census.Palette())
	err = f.play(ctx, screen, ticksPerFrame, func(picture *image.RGBA) { reel.Add(picture, frameTime) })
	return reel, err
}

// play goes through the stretch, and passes a picture to take at its start and then at each interval of some ticks.
// The picture is valid only during that call.
func (f Film) play(ctx context.Context, screen *canvas.Canvas, interval int32, take func(*image.RGBA)) error {
	run := &Session{App: app.New(app.Config{Settings: f.Settings}), Painter: draw.New(screen)}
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
			take(picture)
		}
		run.Tick(&untouched)
	}
	return nil
}
