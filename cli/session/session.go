// Package session joins the app to what shows it, sounds it and logs it.
package session

import (
	"cmp"
	"io"

	"rensa/draw"
	"rensa/logic/app"
	"rensa/logic/input"
	"rensa/synth"
)

// Session is one run. The window, a screenshot and a WAV file each give it the parts that they need.
type Session struct {
	App     *app.App
	Painter *draw.Painter
	Mixer   *synth.Mixer
	Log     io.Writer // of events; it refuses lines that it has no room for with io.ErrShortBuffer
	Ticks   int       // after which it ends; 0 for never
	Err     error     // that ended it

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
		s.Err = cmp.Or(s.Err, s.events.write(s.Log, s.App.Ticks, s.App.Heard()))
	}
	return s.Err == nil && !s.App.Quit && int(s.App.Ticks) != s.Ticks
}

// WindowOptions implements platform.Program.
func (s *Session) WindowOptions() input.WindowOptions { return s.App.WindowOptions() }

// Draw implements platform.Program. While a graphics device is lost, as on a
// locked screen, sprites cannot be made; the next frame tries again.
func (s *Session) Draw(between float32, reset bool) {
	err := s.Painter.Draw(s.App.Frame(), between, reset)
	if s.App.Ticks <= 1 {
		s.Err = cmp.Or(s.Err, err)
	}
}

// Render implements platform.Program.
func (s *Session) Render(samples []int16) { s.Mixer.Render(samples) }
