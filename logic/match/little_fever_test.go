package match_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

func TestTwoPopsBringAChildIntoALongFever(t *testing.T) {
	r := newRig(t, withChild("puyo:fever", "puyo:fever"))
	fever := r.board(0).Visible().Fever
	wantEqual(t, "the lamps at first", fever.Lamps, 5)
	wantEqual(t, "the rival's lamps", r.board(1).Visible().Fever.Lamps, 0)

	r.setField(0, oneLink(1)...)
	wantEqual(t, "the lamps after a pop", r.until(logic.EventLamp, 0, down, 0).N, 6)
	r.until(logic.EventSpawn, 0, 0, 0)
	r.setField(0, oneLink(1)...)
	r.until(logic.EventFeverStart, 0, down, 0)
	wantEqual(t, "the timer", r.board(0).Visible().Fever.TicksLeft, 30*logic.TicksPerSecond)
}

func TestAChildKeepsAGaugeThatIsEasierAlready(t *testing.T) {
	setup := withChild("puyo:fever", "puyo:fever")
	setup.Seats[0].Rules.Puyo.Fever.StartLamps = 6
	wantEqual(t, "the lamps at first", setup.RulesInPlay(0).Puyo.Fever.StartLamps, 6)
}

func TestLittleLeavesFeverAloneWhereThereIsNoGauge(t *testing.T) {
	for _, rules := range []string{"puyo:tsu", "puyo:nonstop", "puyo:endless"} {
		setup := setupOf(match.Versus, rules, rules)
		setup.Seats[0].Dial = match.Little
		wantEqual(t, "the fever of "+rules, setup.RulesInPlay(0).Puyo.Fever, setup.RulesInPlay(1).Puyo.Fever)
	}
}

func TestAChildsFeverDependsOnNoOtherSeatsLastLagTicks(t *testing.T) {
	setup := withChild("puyo:fever", "puyo:fever")
	setup.Lag = 20
	setup.Seats[0].Who = match.CPU(1)
	setup.Seats[1].Who = match.CPU(3)
	played := trialOf(setup, 1, 60*logic.TicksPerSecond)
	wantEqual(t, "ticks with a wrong board", played.wrongBoards(0, setup.Lag), 0)
	wantEqual(t, "the child reached fever", played.end().Status[0].Fevers > 0, true)
}

func TestAChildsSeedsAreWeakerAndItsPointsDoNotCountDouble(t *testing.T) {
	setup := withChild("puyo:fever", "puyo:fever")
	child := setup.RulesInPlay(0).Puyo
	wantEqual(t, "the power of the tenth link in fever", child.Fever.ChainPower[9], 60)
	wantEqual(t, "that outside fever", child.ChainPower[9], 400)
	wantEqual(t, "the points that make one garbage", child.TargetPoints, 120)
}
