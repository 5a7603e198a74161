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
		}
	}
}
