package awards

import (
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
)

func TestAFightPraisesWhatEachSeatDidBestAndNamesNoLeader(t *testing.T) {
	f := figuresOf([]match.Game{rensa, blocks, rensa, rensa},
		counts{damage: 400, charge: 200, burstCount: 30, covered: 10, tasks: 2},
		counts{damage: 90, charge: 150, burstCount: 20, covered: 40, tasks: 2},
		counts{charge: 12, burstCount: 2, tasks: 3},
		counts{sent: 50, seeds: 2, firstClears: 1, ticks: 600},
	)
	f.fight = true
	want := [logic.MaxSeats]Award{{Kind: Damage, Figure: 400}, {Kind: Cover, Figure: 40}, {Kind: Tasks, Figure: 3}, {Kind: Lasting, Figure: 10}}
	if got := f.Awards(); got != want {
		t.Errorf("the awards are %v, want %v", got, want)
	}
}

func TestTheFiguresOfAFightAreItsDeeds(t *testing.T) {
	setup := setupOf([]match.Game{rensa, blocks}, match.CPU(2))
	setup.Mode = match.Boss
	setup.Boss = boss.Terms{Giant: logic.Mofu}
	setup.Boss.Wounds = setup.Boss.FullHealth(2) - 40
	round, recording := play(setup, 1)
	var f Figures
	f.Add(setup, recording)
	checkAwards(t, &f)

	for seat, c := range f.counts[:2] {
		deeds := round.Fight().Seats[seat].Deeds
		got := [...]int64{c.damage, c.charge, c.burstCount, c.covered, c.tasks}
		want := [...]int64{int64(deeds.Damage), int64(deeds.Charge), int64(deeds.Count), int64(deeds.Covered), int64(deeds.Tasks)}
		if got != want || c.charge == 0 {
			t.Errorf("seat %d has the figures %v, want %v", seat, got, want)
		}
	}
}

func TestAnIdleSeatAloneGetsAnAwardThatIsTrue(t *testing.T) {
	f := figuresOf([]match.Game{rensa})
	f.fight = true
	checkAwards(t, f)
}
