package cli

import (
	"cmp"
	"io"
	"strconv"

	"rensa/draw"
	"rensa/logic"
	"rensa/logic/app"
	"rensa/logic/match"
	"rensa/synth"
)

// Session joins the app to what shows it, sounds it and logs it. The window, a
// screenshot and a WAV file all run one, each with the parts that it needs.
type Session struct {
	App     *app.App
	Painter *draw.Painter
	Mixer   *synth.Mixer
	Log     io.Writer // of events
	Ticks   int       // after which it ends; 0 for never
	Err     error     // that ended it

	lines []byte
}

// Start goes into the game or the replay, if there is one; archive may be nil.
func (s *Session) Start(launch Launch, archive *match.Replay) {
	switch {
	case launch.Replay != nil:
		s.App.Watch(launch.Replay)
	case launch.Setup != nil:
		s.App.Play(*launch.Setup, launch.Seed, archive)
	}
}

// Tick plays one tick and passes its events on. It reports whether to go on.
func (s *Session) Tick(in *logic.Input) bool {
	s.App.Tick(in)
	if s.Painter != nil {
		s.Painter.Tick(s.App)
	}
	if s.Mixer != nil {
		s.Mixer.Update(s.App.Sound(), s.App.Heard())
	}
	if s.Log != nil {
		s.log()
	}
	return s.Err == nil && !s.App.Quit && int(s.App.Ticks) != s.Ticks
}

// Desk implements platform.Program.
func (s *Session) Desk() logic.Desk { return s.App.Desk() }

// Draw implements platform.Program. While a graphics device is lost, as on a
// locked screen, sprites cannot be made; the next frame tries again.
func (s *Session) Draw(between float32, reset bool) {
	if err := s.Painter.Draw(s.App, between, reset); s.App.Ticks <= 1 {
		s.Err = cmp.Or(s.Err, err)
	}
}

// Render implements platform.Program.
func (s *Session) Render(samples []int16) { s.Mixer.Render(samples) }

// log writes the tick's events in one piece, and by hand, so as not to allocate.
func (s *Session) log() {
	b := s.lines[:0]
	for _, e := range s.App.Heard() {
		if e.Kind.Decorates() {
			continue
		}
		b = strconv.AppendInt(append(b, `{"tick":`...), int64(s.App.Ticks), 10)
		b = strconv.AppendInt(append(b, `,"seat":`...), int64(e.Seat), 10)
		b = append(append(b, `,"kind":"`...), e.Kind.String()...)
		b = append(strconv.AppendInt(append(b, `","n":`...), int64(e.N), 10), "}\n"...)
	}
	if s.lines = b; len(b) > 0 {
		_, err := s.Log.Write(b)
		s.Err = cmp.Or(s.Err, err)
	}
}
