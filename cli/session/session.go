// Package session joins the app to what draws it, sounds it and logs its events. Start with Session.Tick.
package session

import (
	"cmp"
	"image"
	"io"

	"rensa/draw"
	"rensa/logic/app"
	"rensa/logic/input"
	"rensa/synth"
)

// Session is one run of the game. The window, a screenshot and a WAV file each set only the parts that
// they need: any of Painter, Mixer and Log may be nil.
type Session struct {
	App     *app.App
	Painter *draw.Painter
	Mixer   *synth.Mixer
	Log     io.Writer // receives the events; returns io.ErrShortBuffer if it has no room for them
	Ticks   int       // how many ticks the run lasts; 0 for no limit
	Err     error     // the first error, which ends the run

	events eventLog
}

// Tick plays one tick and passes its events on. It reports whether to go on.
func (s *Session) Tick(in *input.Devices) bool {
	s.App.Tick(in)
	if s.Painter != nil {
		s.Painter.Tick(s.App.Frame())
	}
	if s.Mixer != nil {
		s.Mixer.Update(s.App.Sound(), s.App.Heard())
	}
	if s.Log != nil {
		arena := s.App.Arena()
		s.events.namesRivals = arena != nil && arena.IsParty()
		err := s.events.write(s.Log, s.App.Ticks, s.App.Heard())
		s.Err = cmp.Or(s.Err, err)
	}
	return s.Err == nil && !s.App.Quit && int(s.App.Ticks) != s.Ticks
}

// WindowOptions implements platform.Program.
func (s *Session) WindowOptions() input.WindowOptions { return s.App.WindowOptions() }

// Draw implements platform.Program. Only an error at the launch ends the run. A later one means that
// the graphics device is lost, as on a locked screen, and the next frame tries again.
func (s *Session) Draw(between float32, reset bool) {
	err := s.Painter.Draw(s.App.Frame(), between, reset)
	if s.App.Ticks <= 1 {
		s.Err = cmp.Or(s.Err, err)
	}
	if s.App.WantsScreenshot() {
		picture := image.NewRGBA(s.Painter.Bounds())
		s.App.SaveScreenshot(picture, cmp.Or(err, s.Painter.ReadInto(picture)))
	}
}

// Render implements platform.Program.
func (s *Session) Render(samples []int16) { s.Mixer.Render(samples) }
