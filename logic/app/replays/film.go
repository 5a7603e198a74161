package replays

import (
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/replay"
)

// film is the scene from which a clip is drawn. It shows a round as its players saw it, without the viewer's timeline
// and prompts, and no button does anything.
type film struct{ *viewer }

// Film plays the round at an index of a replay from a tick on, for a clip.
func (s *Screens) Film(recorded *replay.Replay, index int, from int32) {
	v := s.newViewer(recorded)
	v.Mode = nil
	v.cue(index)
	v.playback.Seek(from)
	v.recountWins()
	s.sh.Push(film{v})
}

// Refresh implements shell.Scene.
func (f film) Refresh() []shell.Action {
	f.Shell.LabelArena(&f.Arena)
	return nil
}

// Update implements shell.Scene.
func (f film) Update(*input.Tick) {
	f.Moved = true
	if f.playback.Ended() {
		f.SinceOver++
		return
	}
	f.playback.Step(&f.Shell.Events)
	if f.Round.Over {
		f.recountWins()
		f.Shell.Invalidate()
	}
}
