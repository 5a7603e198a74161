package replays

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/clip"
	"rensa/logic/text"
)

// This file is the viewer's part in clips. One press saves the round's best moment. Once a start has been marked, the
// same press saves the stretch between that mark and wherever playback stands.

// helpTicks is how long the viewer explains what to do after marking a start.
const helpTicks = 4 * logic.TicksPerSecond

// chosenClip is what the viewer's button for clips would save now.
func (v *viewer) chosenClip() clip.Choice {
	if !v.transport.Marked {
		return clip.BestOf(v.index)
	}
	from, to := v.transport.Stretch(v.Round.Tick)
	return clip.Between(v.index, from, to)
}

// clipAction is the prompt of the button for clips.
func (v *viewer) clipAction() shell.Action {
	label := v.clips.Label(v.recorded, v.chosenClip())
	if v.transport.Marked && label == text.SaveClip {
		label = text.SaveStretch
	}
	return shell.Action{Label: label, Buttons: logic.Extra}
}

// saveClip answers the button for clips. Playback stops at the end of a stretch, so that the same button goes on to
// open that clip's folder.
func (v *viewer) saveClip() {
	if v.transport.Marked && v.transport.Mark == v.Round.Tick {
		v.explainStretch()
		return
	}
	v.transport.Stopped = v.transport.Stopped || v.transport.Marked
	v.clips.Press(v.recorded, v.chosenClip())
}

// addClipItems adds the pause menu's items for clips, with which a mouse can do all that the buttons can.
func (v *viewer) addClipItems(m *shell.MenuScene) {
	save := m.Button(v.clipAction().Label, v.saveClip)
	if v.transport.Marked {
		m.Button(text.EndStretch, m.Closing(v.unmark))
		return
	}
	save.Note = v.Shell.Say(text.BestClipNote)
	m.Button(text.ClipFromHere, m.Closing(v.markStart))
}

func (v *viewer) markStart() {
	v.transport.Marked = true
	v.transport.Mark = v.Round.Tick
	v.explainStretch()
}

func (v *viewer) unmark() { v.transport.Marked = false }

func (v *viewer) explainStretch() {
	v.Shell.Remark(v.Shell.Say(text.StretchHelp, text.Number(clip.MaxSeconds)), helpTicks)
}
