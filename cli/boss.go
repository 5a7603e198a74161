package cli

import (
	"fmt"
	"strings"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
)

// defaultBoss is whom --mode boss fights, unless the flags say otherwise.
var defaultBoss = boss.Terms{Giant: logic.Mofu, Difficulty: logic.Normal}

// addBossFlags defines the flags that say whom a team fights.
func (f *setupFlags) addBossFlags() {
	giants := strings.Join(logic.CharacterNames[1:], ", ")
	f.invocation.flag("boss", "in a boss fight, the giant's `NAME`: by default the first of "+giants,
		into(&f.boss.Giant, logic.ParseCharacter))
	f.invocation.flag("difficulty", "in a boss fight, the `DIFFICULTY`: easy, normal (default) or hard",
		into(&f.boss.Difficulty, logic.ParseDifficulty))
}

// chooseBoss gives a boss fight its terms, and refuses them in any other mode.
func (f *setupFlags) chooseBoss(setup *match.Setup) error {
	command := f.invocation.command
	if setup.Mode != match.Boss {
		for _, flag := range []string{"boss", "difficulty"} {
			if command.IsSet(flag) {
				return wrongUsage(fmt.Sprintf("--%s is for a boss fight, so it needs --mode boss", flag))
			}
		}
		return nil
	}

	if command.IsSet("first-to") && f.firstTo != 1 {
		return wrongUsage("a boss fight is one round: leave out --first-to")
	}
	setup.FirstTo = 1
	setup.Boss = f.boss
	return nil
}

// fightResult is the part of a round in JSON that is about a boss fight. Its lists have an entry for each seat.
type fightResult struct {
	Giant      logic.Character  `json:"giant"`
	Difficulty logic.Difficulty `json:"difficulty"`
	Health     int32            `json:"health"`
	FullHealth int32            `json:"full_health"`
	Hearts     int32            `json:"hearts"`
	Bursts     int32            `json:"bursts"`

	Damage     []int32 `json:"damage"`
	Charge     []int32 `json:"charge"`
	BurstCount []int32 `json:"burst_count"`
	Covered    []int32 `json:"covered"`
	Tasks      []int32 `json:"tasks"`
	TopOuts    []int32 `json:"top_outs"`
}

// newFightResult returns nil unless the round is a boss fight.
func newFightResult(round *match.Round) *fightResult {
	fight := round.Fight()
	if fight == nil {
		return nil
	}

	r := &fightResult{
		Giant: fight.Giant, Difficulty: fight.Difficulty,
		Health: fight.Health, FullHealth: fight.FullHealth, Hearts: fight.Hearts, Bursts: fight.Bursts,
	}
	for _, seat := range fight.Seats[:round.Boards()] {
		r.Damage = append(r.Damage, seat.Deeds.Damage)
		r.Charge = append(r.Charge, seat.Deeds.Charge)
		r.BurstCount = append(r.BurstCount, seat.Deeds.Count)
		r.Covered = append(r.Covered, seat.Deeds.Covered)
		r.Tasks = append(r.Tasks, seat.Deeds.Tasks)
		r.TopOuts = append(r.TopOuts, seat.Deeds.TopOuts)
	}
	return r
}

// fightTotals adds up boss fights.
type fightTotals struct {
	hearts, bursts                     int64
	damage, burstCount, tasks, topOuts [logic.MaxSeats]int64
}

func (t *fightTotals) add(r *fightResult) {
	t.hearts += int64(r.Hearts)
	t.bursts += int64(r.Bursts)
	for seat := range r.Damage {
		t.damage[seat] += int64(r.Damage[seat])
		t.burstCount[seat] += int64(r.BurstCount[seat])
		t.tasks[seat] += int64(r.Tasks[seat])
		t.topOuts[seat] += int64(r.TopOuts[seat])
	}
}

// fightSummary writes the totals of boss fights out for people to read.
func (t *totals) fightSummary(setup *match.Setup) string {
	var text strings.Builder
	mean := func(sum int64) float64 { return float64(sum) / float64(t.rounds) }
	fights := &t.fights
	fmt.Fprintf(&text, "%s against %s on %s, with %.1f s, %.1f bursts and %.1f hearts left on average\n",
		plural(t.rounds, "fight"), logic.CharacterNames[setup.Boss.Giant], logic.DifficultyNames[setup.Boss.Difficulty],
		mean(t.ticks)/logic.TicksPerSecond, mean(fights.bursts), mean(fights.hearts))

	for i, seat := range setup.Playing() {
		fmt.Fprintf(&text, "P%d (%s): mean damage %.0f, count in bursts %.0f, tasks %.1f, top-outs %.1f\n", i+1,
			describeSeat(&seat), mean(fights.damage[i]), mean(fights.burstCount[i]), mean(fights.tasks[i]), mean(fights.topOuts[i]))
	}
	fmt.Fprintf(&text, "%d won, %d lost, %d unfinished\n", t.Wins[0], t.Draws, t.Unfinished)
	return text.String()
}
