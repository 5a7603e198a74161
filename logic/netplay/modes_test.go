package netplay_test

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/puyo"
)

// feverOrSwap goes through the ways to play them. Some have quick fevers and swaps, with pauses shorter than the lag.
func feverOrSwap(tb testing.TB, number uint64, random *logic.Rand) *table {
	games := [...][2]string{
		{"puyo:fever", "puyo:fever"}, {"swap:tsu", "swap:tsu"}, {"puyo:nonstop", "puyo:nonstop"},
		{"swap:classic", "swap:classic"}, {"puyo:fever", "tetro:modern"},
	}[number%5]
	setup := setupOf(tb, games[0], games[1])
	isQuick := number%2 == 0
	pause := 1 + int32(random.Intn(netplay.Lag))
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		seat.Character = logic.Character(random.Intn(len(logic.CharacterNames)))
		seat.Dial = match.Dials[random.Intn(len(match.Dials))]
		switch fever := &seat.Rules.Puyo.Fever; {
		case isQuick && seat.Rules.Game == match.Swap:
			seat.Rules.Swap.Seconds = 5
			seat.Rules.Swap.PauseTicks = pause
		case isQuick && fever.Mode == puyo.GaugeFever:
			fever.Lamps = 2
			fever.Seconds = 4
			fever.PopTicks = pause
			fever.ExitTicks = pause
		}
	}
	return seat(tb, setup, [logic.MaxSeats]match.Who{match.CPU(3), match.CPU(2)}, number)
}

func TestInFoulWeatherBothSidesSeeTheLocalGameOfFeverOrSwap(t *testing.T) {
	var fevers, swaps int32
	for number := range *rounds / 6 {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			random := logic.NewRand(number, logic.TerrainStream)
			table := feverOrSwap(t, number, &random)
			table.Weather = wire.Weather{Delay: int32(random.Intn(10)), Jitter: int32(random.Intn(4)), Loss: random.Intn(21)}
			r := table.onTheSofa(table.weather(&random, random.Intn(2), 10, 5))

			equal(t, "the rules that the guest read", table.guest().Setup.RulesInPlay(0).Puyo.Prepared().ChainPower,
				table.terms.RulesInPlay(0).Puyo.Prepared().ChainPower)
			swaps += r.SwapClock().Swaps
			if table.terms.Seats[0].Rules.Puyo.Fever.Mode == puyo.GaugeFever {
				fevers += r.Status[0].Fevers + r.Status[1].Fevers
			}
		})
	}
	t.Logf("%d rounds, with %d fevers from a full gauge and %d swaps", *rounds/6, fevers, swaps)
	if fevers == 0 || swaps == 0 {
		t.Error("that is too little to show anything")
	}
}

func TestUnderFeverANewCharacterTakesReadyBack(t *testing.T) {
	table := seat(t, setupOf(t, "puyo:fever", "puyo:fever"), [logic.MaxSeats]match.Who{match.Human, match.Idle}, 1)
	table.guest().SetReady(true)
	table.wait(5)
	card := table.host().Cards[netplay.HostSeat]
	card.Kit.Character = logic.Pachi
	table.host().SetCard(card)
	table.wait(5)
	equal(t, "the guest is still ready", table.guest().Ready(netplay.GuestSeat), false)

	fever := puyo.Fever()
	offer := &table.guest().Offer
	equal(t, "the person's build", offer.RulesInPlay(netplay.HostSeat).Puyo.Build, fever.BuildOf(logic.Pachi))
	equal(t, "the build of a player who chose nobody", offer.RulesInPlay(netplay.GuestSeat).Puyo.Build, fever.Build)
}

// The card may name a game that the other release does not know, so the releases must be compared before it is read.
func TestAnotherReleaseIsNamedBeforeItsUnknownGameIsRead(t *testing.T) {
	table := knocking(t)
	call, err := table.Dial(wire.Address)
	must(t, err)
	call.SendMessage([]byte(`{"hello":{"protocol":1,"release":"9.0"}}`))
	call.SendMessage([]byte(`{"card":{"game":"chess"}}`))
	var told error
	for ticks := 0; told == nil && ticks < 5; ticks++ {
		told = table.acceptor.Tick()
	}
	equal(t, "the host is told", fmt.Sprint(told),
		"the other player has Rensa 9.0 and this is 1.2.3: both need the same release, so get the newer one")
}
