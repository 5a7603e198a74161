package view

import "rensa/logic"

// DescribeSound fills in all that the sound takes from the boards.
func (a *Arena) DescribeSound(sound *logic.Sound) {
	sound.Track, sound.Tense = a.Music()
	sound.Boards = a.Round.Boards()
	sound.Voices = a.Setup.Cast()
	sound.Winners = a.Round.Result().Winners
	for seat := range sound.Boards {
		if a.AtMatchPoint(seat) {
			sound.MatchPoint = true
		}
		if a.Round.IsOut(seat) {
			sound.Out = sound.Out.With(seat)
		} else if a.Round.Status[seat].InFever {
			sound.InFever = sound.InFever.With(seat)
		}
	}

	// A lesson keeps its calm tune, so that Fuku's words can be read in peace.
	playsStageTune := sound.Track != logic.NoTrack && a.Setup.Stage != logic.Classroom
	if playsStageTune && sound.InFever != 0 {
		sound.Track = logic.FeverTrack
	}
}
