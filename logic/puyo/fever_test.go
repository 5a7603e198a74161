package puyo

import (
	"testing"

	"rensa/logic"
)

const second = logic.TicksPerSecond

// feverWithPairs is the fever preset with nothing but pairs, so that the chains of the rig can be fired.
func feverWithPairs() Rules {
	rules := Fever()
	rules.DropSet = DropSet{}
	return rules
}

// newFeverRig returns a board that has entered fever with a seed of so many links, and has its first piece in the air.
func newFeverRig(t *testing.T, links int32) *rig {
	t.Helper()
	rules := feverWithPairs()
	rules.Fever.SeedLinks = links
	r := newRig(t, rules, "BY")
	r.Hear(FeverNews{Lamps: 7}, nil)
	r.place()
	r.until(logic.EventSpawn, 0)
	return r
}

// threeLinks is set off by "RP", as the other chains of the rig are.
func threeLinks() []string {
	return []string{
		"....B.",
		"...GBB",
		"...GGB",
		"RR.RGY",
	}
}

// amounts lists the N of each event of a kind.
func (r *rig) amounts(kind logic.Kind) (amounts []int32) {
	for _, event := range r.log {
		if event.Kind == kind {
			amounts = append(amounts, event.N)
		}
	}
	return amounts
}

func TestScoresOfOneLinkUnderFever(t *testing.T) {
	for name, c := range map[string]struct {
		rows                     []string
		points, garbage, carried int32
	}{
		"one four":         {oneLink(), 160, 1, 40},
		"5 red and 6 blue": {[]string{"BB....", "BB....", "BB....", "RR.RR."}, 990, 8, 30},
		"one group of 11":  {[]string{"RR.RRR", "RR.RRR"}, 1320, 11, 0},
	} {
		r := newRig(t, feverWithPairs(), "RP", c.rows...)
		r.place()
		r.until(logic.EventPop, 0)
		wantEqual(t, name+": points", r.status.Score, int64(c.points))
		wantEqual(t, name+": garbage", r.status.Attack, c.garbage)
		wantEqual(t, name+": carried", r.attack.points, c.carried)
	}
}

func TestFiveLinksOutsideFeverAndInIt(t *testing.T) {
	r := newRig(t, feverWithPairs(), "BY")
	r.turn("RP", fiveLinks()...)
	r.wantAttacks(1, 4, 8, 11, 16)
	wantEqual(t, "points outside fever", r.status.Score, 4800)

	r = newFeverRig(t, 5)
	r.turn("RP", fiveLinks()...)
	r.wantAttacks(1, 3, 6, 8, 10)
	wantEqual(t, "points in fever", r.status.Score, 3360)
	wantEqual(t, "the next seed", r.fever.SeedLinks, 6)
	wantEqual(t, "the seed that was played", r.fever.LastSeed, SeedResult{Links: 5, Fired: 5})
	wantEqual(t, "ticks gained", r.amounts(logic.EventTimeGained)[0], 90)
}

func TestTenLinksOfPlainFours(t *testing.T) {
	four := fieldOf(t, "RRRR..")
	for want, rules := range map[[2]int32]Rules{{53_440, 445}: Fever(), {29_280, 244}: Fever().InFever()} {
		var chain Chain
		for range 10 {
			link, _ := four.NextLink(&rules.Scoring, chain.Links)
			chain = chain.Then(link)
		}
		wantEqual(t, "points and garbage", [2]int32{chain.Score, rules.Garbage(chain)}, want)
	}
}

func TestPowerScalesBothTablesFromTheFifthLink(t *testing.T) {
	rules := Fever()
	rules.Power = 83
	prepared := rules.Prepared()
	wantEqual(t, "links 4 and 5", [2]int32(prepared.ChainPower[3:5]), [2]int32{32, 39})
	wantEqual(t, "links 4 and 5 in fever", [2]int32(prepared.Fever.ChainPower[3:5]), [2]int32{22, 24})
	wantEqual(t, "prepared twice", prepared.Prepared(), prepared)
}

func TestMarginTimeUnderFever(t *testing.T) {
	rules := Fever()
	for i, want := range []int32{120, 90, 60, 45, 30, 22, 15, 11, 7, 5, 3, 2, 1, 1} {
		wantEqual(t, "target points", rules.Target((176+16*int32(i))*second), want)
	}
}

func TestGarbageWaitsWhilePiecesPopAndThenFallsInItsCycle(t *testing.T) {
	r := newRig(t, feverWithPairs(), "BY")
	r.due = 2
	r.turn("RP", oneLink()...)
	wantEqual(t, "due after a pop", r.due, 2)

	r.turn("BY")
	r.wantField("..Y...", "O.BO..")
	r.due = 3
	r.turn("BY")
	r.wantField("..O...", "..Y...", ".OB..O")
}

func TestAFullGaugeStartsAFeverThatGivesTheFieldBack(t *testing.T) {
	r := newFeverRig(t, 5)
	wantRows(t, r.fever.Aside, "..Y...", "..B...")
	start := r.times(logic.EventFeverStart)[0]
	r.wantTimes(logic.EventSeed, start+60)
	wantEqual(t, "fevers", r.status.Fevers, 1)
	wantEqual(t, "the timer, which waits during the entry", r.fever.TicksLeft, 15*second-(r.ticks-start-60))

	r.fever.TicksLeft = 1
	r.due = 6
	r.SetField(Field{})
	r.place()
	end := r.until(logic.EventFeverEnd, 0)
	wantEqual(t, "the state after it", r.fever.FeverState,
		FeverState{Timed: true, TicksLeft: 15 * second, SeedLinks: 5, Trigger: r.fever.Trigger})
	wantEqual(t, "the rules after it", r.rules, feverWithPairs())

	wantEqual(t, "garbage falls", r.until(logic.EventGarbage, 0), end+35)
	r.wantField("..O...", "..Y...", "OOBOOO")
}

func TestAFullGaugeDoesNotSaveALostBoard(t *testing.T) {
	r := newRig(t, feverWithPairs(), "BY", stack(10, "..O...")...)
	r.Hear(FeverNews{Lamps: 7}, nil)
	r.until(logic.EventTopOut, 0)
	r.wantTimes(logic.EventFeverStart)
}

func TestThePieceThatEndsAFeverCannotLoseButAnEarlierOneCan(t *testing.T) {
	for ticksLeft, want := range map[int32]logic.Outcome{1: logic.Playing, 10 * second: logic.Lost} {
		r := newFeverRig(t, 5)
		r.fever.TicksLeft = ticksLeft
		r.SetField(fieldOf(t, stack(10, "..O...")...))
		r.place()
		r.wait(second + second/2)
		wantEqual(t, "outcome", r.status.Outcome, want)
	}
}

func TestTheLastChainOfAFeverSetsTheNextSeedAndKeepsGarbageOff(t *testing.T) {
	r := newFeverRig(t, 5)
	r.fever.TicksLeft = 1
	r.due = 6
	r.turn("RP", fiveLinks()...)
	wantEqual(t, "in fever", r.status.InFever, false)
	wantEqual(t, "the next seed", r.fever.SeedLinks, 6)
	wantEqual(t, "due", r.due, 6)
	r.wantTimes(logic.EventTimeGained)
}

func TestTheLengthOfTheNextSeed(t *testing.T) {
	for name, c := range map[string]struct {
		links int32
		pair  string
		rows  []string
		want  int32
	}{
		"a short chain costs two":   {8, "RP", threeLinks(), 6},
		"an extension is kept":      {3, "RP", fiveLinks(), 6},
		"none is under three":       {3, "RP", oneLink(), 3},
		"an all clear adds two":     {5, "RR", []string{"RR...."}, 5},
		"none is over fifteen":      {15, "RR", []string{"RR...."}, 15},
		"a piece that pops nothing": {7, "RP", nil, 7},
	} {
		r := newFeverRig(t, c.links)
		r.turn(c.pair, c.rows...)
		wantEqual(t, name, r.fever.SeedLinks, c.want)
	}
}

func TestAnAllClearOutsideFeverBringsTimeAndASeed(t *testing.T) {
	r := newRig(t, feverWithPairs(), "BY")
	r.turn("RR", "RR....")
	wantEqual(t, "the timer", r.fever.TicksLeft, 20*second)
	wantEqual(t, "the seed", r.amounts(logic.EventSeed)[0], 4)

	fired := r.field
	fired.Drop(r.fever.Trigger.X, r.fever.Trigger.Colour)
	wantEqual(t, "its chain", fired.Resolve(&r.rules.Scoring).Links, 4)

	r.turn("RP", oneLink()...)
	r.wantAttacks(1, 1)
}

func TestAnAllClearThatStartsAFeverLengthensItsSeed(t *testing.T) {
	r := newRig(t, feverWithPairs(), "BY")
	r.Hear(FeverNews{Lamps: 7}, nil)
	r.turn("RR", "RR....")
	wantEqual(t, "seeds", len(r.amounts(logic.EventSeed)), 1)
	wantEqual(t, "the seed", r.amounts(logic.EventSeed)[0], 7)
	wantEqual(t, "the field put aside", r.fever.Aside, Field{})
}

func TestLampsAndSecondsStopAtTheirLimitsAndInFever(t *testing.T) {
	r := newRig(t, feverWithPairs(), "BY")
	r.Hear(FeverNews{Lamps: 9, Seconds: 20}, nil)
	wantEqual(t, "lamps", r.fever.Lamps, 7)
	wantEqual(t, "the timer", r.fever.TicksLeft, 30*second)

	r = newFeverRig(t, 5)
	before := r.fever
	r.Hear(FeverNews{Lamps: 1, Seconds: 1}, nil)
	wantEqual(t, "a fever after news", r.fever, before)
}

func TestAnEndlessFeverEndsWithItsTimerOnlyAlone(t *testing.T) {
	for _, versus := range []bool{false, true} {
		rules := endless()
		rules.Fever.Seconds = 1
		board := New(rules, logic.Start{Seed: 1, Countdown: 120, Versus: versus})
		for range 120 + 8*second {
			board.Step(logic.Pad{}, 0, nil)
		}
		wantEqual(t, "the game has reached its goal", board.status.Outcome == logic.Cleared, !versus)
	}
}
