package match_test

import (
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/match"
)

// inTeams makes a team of the seats that have the same label.
func inTeams(setup *match.Setup, labels ...int) *match.Setup {
	for seat, team := range match.TeamsOf(labels) {
		setup.Seats[seat].Team = team
	}
	return setup
}

// randomLabels returns labels for all against all, or as often for any teams that can be played.
func randomLabels(random *logic.Rand, count int) []int {
	if random.Chance(50) {
		return nil
	}
	labels := make([]int, count)
	for seat := range labels {
		labels[seat] = random.Intn(2)
	}
	labels[count-1] = 1 - labels[0]
	if random.Chance(25) {
		labels[count-1] = 2
	}
	return labels
}

// knockOut tops out some puppets in one tick.
func knockOut(r *match.Round, seats ...int) {
	var pads match.Pads
	for _, seat := range seats {
		pads[seat].Pressed = topOut
	}
	r.Step(pads, nil)
}

func placesOf(r *match.Round) string {
	var places []int
	for seat := range r.Boards() {
		places = append(places, r.Place(seat))
	}
	return fmt.Sprint(places)
}

func TestLabelsBecomeTeams(t *testing.T) {
	const none, sun, bolt = match.NoTeam, match.Sun, match.Bolt
	for want, labels := range map[[logic.MaxSeats]match.Team][]int{
		{sun, sun, bolt, bolt}:   {1, 1, 2, 2},
		{bolt, sun, bolt, sun}:   {4, 3, 4, 3},
		{none, sun, sun, sun}:    {1, 2, 2, 2},
		{sun, none, sun, none}:   {3, 1, 3},
		{none, none, none, none}: {1, 2, 3, 4},
	} {
		wantEqual(t, fmt.Sprint(labels), match.TeamsOf(labels), want)
	}
}

func TestASingleTeamIsRefused(t *testing.T) {
	for _, count := range seatCounts() {
		setup := inTeams(setupOf(match.Versus, repeatTo(count, "puyo:tsu")...), 1, 1, 1, 1)
		wantEqual(t, "one team is refused", errors.Is(setup.Check(), match.ErrOneTeam), true)
		setup.Seats[count-1].Team = match.NoTeam
		wantEqual(t, "error with a seat on its own", setup.Check(), nil)
	}
}

func TestMatesNeitherHurtNorShieldEachOther(t *testing.T) {
	var none logic.Pad
	r := puppetRound(4, 20, 0, 1, 2, 2, 2)
	r.Step(padsOf(attackOf(10)), nil)
	r.Step(padsOf(none, attackOf(6+5)), nil)

	for seat, want := range []int32{5, 0, 6, 6} {
		wantEqual(t, fmt.Sprint("tray of P", seat+1), r.Tray(seat).Total(), want)
	}
}

func TestAnAttackNamesBothSeatsAndNeverAMate(t *testing.T) {
	forRandomOrders(t, func(t *rapid.T, played trial, _ int32) {
		r := played.start
		var events logic.Events
		for _, pads := range played.pads {
			r.Step(pads, &events)
		}

		var received [logic.MaxSeats]int64
		for i, send := range events.List {
			if send.Kind != logic.EventSend {
				continue
			}
			receive := logic.Event{Kind: logic.EventReceive, Seat: send.Other, Other: send.Seat, N: send.N}
			if events.List[i+1] != receive || r.Mates(int(send.Seat-1)).Has(int(send.Other-1)) {
				t.Fatalf("%+v is followed by %+v", send, events.List[i+1])
			}
			received[send.Other-1] += int64(send.N)
		}
		for seat := range r.Boards() {
			if got := r.Ledger(seat).Received; got != received[seat] {
				t.Fatalf("P%d has received %d, but only %d from rivals", seat+1, got, received[seat])
			}
		}
	})
}

func TestASeatHasItsPlaceAsSoonAsItIsOut(t *testing.T) {
	r := puppetRound(4, 0, 0)
	wantEqual(t, "at first", placesOf(r), "[0 0 0 0]")
	knockOut(r, 2)
	wantEqual(t, "with one out", placesOf(r), "[0 0 4 0]")
	knockOut(r, 0)
	wantEqual(t, "with two out", placesOf(r), "[3 0 4 0]")
	wantEqual(t, "ticks that P3 has been out", r.TicksOut(2), 1)
	knockOut(r, 1, 3)
	wantEqual(t, "after a draw", r.Result(), match.Result{Place: [logic.MaxSeats]uint8{3, 1, 4, 1}})
}

func TestATeamWinsWithItsLastSeatAndTakesOnePlace(t *testing.T) {
	r := puppetRound(4, 0, 0, 1, 2, 2, 1)
	knockOut(r, 0)
	knockOut(r, 1)
	wantEqual(t, "while each has a mate left", placesOf(r), "[0 0 0 0]")
	wantEqual(t, "P1 is out", r.IsOut(0), true)
	knockOut(r, 2)

	want := match.Result{Place: [logic.MaxSeats]uint8{1, 2, 2, 1}, Winners: logic.OnlySeat(0).With(3)}
	wantEqual(t, "result", r.Result(), want)
	wantEqual(t, "winner", r.Winner, 1)
}

func TestARoundEndsWhenOnlyMatesAreLeft(t *testing.T) {
	r := puppetRound(4, 0, 0, 1, 2, 3, 3)
	knockOut(r, 1)
	wantEqual(t, "with three teams", placesOf(r), "[0 3 0 0]")
	knockOut(r, 0)
	wantEqual(t, "places", placesOf(r), "[2 3 1 1]")
	wantEqual(t, "winner", r.Winner, 3)
}

func TestTeamsThatAreOutInOneTickDraw(t *testing.T) {
	r := puppetRound(3, 0, 0, 1, 2, 2)
	knockOut(r, 1)
	knockOut(r, 0, 2)
	wantEqual(t, "result", r.Result(), match.Result{Place: [logic.MaxSeats]uint8{1, 1, 1}})
}

// tallyOf adds up rounds of four puppets, each given as the seats in the order in which they go out.
func tallyOf(labels []int, rounds ...[]int) *match.Tally {
	var tally match.Tally
	for _, order := range rounds {
		r := puppetRound(4, 0, 0, labels...)
		for _, seat := range order {
			knockOut(r, seat)
		}
		tally.Add(r)
	}
	return &tally
}

func TestAMatchIsRankedByWinsAndThenByPlaces(t *testing.T) {
	tally := tallyOf(nil, []int{0, 1, 2}, []int{3, 1, 2}, []int{0, 1, 2})
	want := match.Result{Place: [logic.MaxSeats]uint8{2, 4, 3, 1}, Winners: logic.OnlySeat(3)}
	wantEqual(t, "result", tally.Result(2), want)
	wantEqual(t, "result of a longer match", tally.Result(3), match.Result{})
	wantEqual(t, "places so far", tally.Places(), want.Place)
}

func TestMatesShareTheirWinsAndTheirPlaceInAMatch(t *testing.T) {
	tally := tallyOf([]int{1, 2, 2, 2}, []int{1, 0}, []int{1, 2, 3}, []int{0})
	want := match.Result{Place: [logic.MaxSeats]uint8{2, 1, 1, 1}, Winners: logic.FirstSeats(4).Without(0)}
	wantEqual(t, "result", tally.Result(2), want)
}

// raceOf plays a Drill race between CPUs of the given levels.
func raceOf(labels []int, levels ...int) *match.Round {
	setup := inTeams(setupOf(match.Versus, repeatTo(len(levels), "drill:arcade")...), labels...)
	for seat, level := range levels {
		setup.Seats[seat].Who = match.CPU(level)
		setup.Seats[seat].Rules.Drill.RaceDepth = 40
	}
	_, r := record(setup, 1, match.MaxRoundTicks)
	return r
}

func TestARaceRanksTheOthersByHowFarTheyCame(t *testing.T) {
	wantEqual(t, "three seats", placesOf(raceOf(nil, 1, 5, 3)), "[3 1 2]")
	wantEqual(t, "four seats", placesOf(raceOf(nil, 3, 1, 5, 2)), "[2 4 1 3]")
	teams := raceOf([]int{1, 2, 2, 1}, 3, 1, 5, 2)
	wantEqual(t, "teams", placesOf(teams), "[2 1 1 2]")
	wantEqual(t, "winners", teams.Result().Winners, logic.OnlySeat(1).With(2))
}
