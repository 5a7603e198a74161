package view

import (
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
)

func TestAFightPlaysItsGiantsTuneExceptInABurst(t *testing.T) {
	bothSeats := logic.FirstSeats(2)
	for phase, want := range map[boss.Phase]logic.Sound{
		boss.Fighting: {Track: logic.HoruTrack, Enraged: true, Tense: true},
		boss.Opening:  {Track: logic.BurstTrack, InFever: bothSeats},
		boss.Bursting: {Track: logic.BurstTrack, InFever: bothSeats},
		boss.Striking: {Track: logic.HoruTrack, Enraged: true, Tense: true},
	} {
		sound := logic.Sound{Track: logic.VersusTrack, Tense: true, Boards: 2}
		describeFight(&boss.State{Terms: boss.Terms{Giant: logic.Horu}, Phase: phase, Enraged: true}, &sound)
		want.Giant = logic.Horu
		want.Boards = 2
		if sound != want {
			t.Errorf("phase %d sounds as %+v, want %+v", phase, sound, want)
		}
	}
}

func TestAFightIsSilentInItsCountdownAndAfterItsEnd(t *testing.T) {
	var sound logic.Sound
	describeFight(&boss.State{Terms: boss.Terms{Giant: logic.Horu}, Phase: boss.Won}, &sound)
	if sound.Track != logic.NoTrack || sound.Giant != logic.Horu {
		t.Errorf("%+v", sound)
	}
}
