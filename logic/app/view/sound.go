package view

import (
	"rensa/logic"
	"rensa/logic/boss"
)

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
	playsStageTune := sound.Track != logic.NoTrack && !a.Setup.Stage.IsForStudy()
	if playsStageTune && sound.InFever != 0 {
		sound.Track = logic.FeverTrack
	}
	if fight := a.Round.Fight(); fight != nil {
		describeFight(fight, sound)
	}
}

// describeFight gives a boss fight the giant's tune, or the tune of the burst while one runs.
func describeFight(fight *boss.State, sound *logic.Sound) {
	sound.Giant = fight.Giant
	switch {
	case sound.Track == logic.NoTrack:
	case fight.Phase == boss.Opening || fight.Phase == boss.Bursting:
		// The burst's tune is as long as the burst, so nothing may speed it up.
		sound.Track = logic.BurstTrack
		sound.Tense = false
		sound.InFever = logic.FirstSeats(sound.Boards)
	default:
		sound.Track = logic.GiantTrack(fight.Giant)
		sound.Enraged = fight.Enraged
	}
}
