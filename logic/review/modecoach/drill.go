package modecoach

import (
	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// These are the ways to lose a life.
var (
	crushed  = finding.Kind{Name: "crushed", Title: text.DrillCrushed, Practise: cause.Crushed}
	outOfAir = finding.Kind{Name: "out_of_air", Title: text.DrillOutOfAir, Practise: cause.OutOfAir}
)

// leadInTicks is how long before the loss of a life its moment begins, so that the danger can be seen coming.
const leadInTicks = logic.TicksPerSecond

// drillCoach tells how each life was lost. It does not judge single steps.
type drillCoach struct {
	seat   int
	deaths []finding.Moment

	xBlocks, capsules       int32 // since the tank was last refilled by a new life
	allXBlocks, allCapsules int32 // in the whole round
}

// Drill returns the coach of a seat that plays Drill, alone or in a race.
func Drill(seat int) finding.Coach { return &drillCoach{seat: seat} }

// Watch implements finding.Coach.
func (c *drillCoach) Watch(round *match.Round, events []logic.Event) {
	for _, event := range events {
		switch {
		case int(event.Seat) != c.seat+1:
		case event.Kind == logic.EventClang && event.N == 0:
			c.xBlocks++
			c.allXBlocks++
		case event.Kind == logic.EventCapsule:
			c.capsules++
			c.allCapsules++
		case event.Kind == logic.EventLifeLost:
			c.noteDeath(round)
		}
	}
}

func (c *drillCoach) noteDeath(round *match.Round) {
	board := round.Board[c.seat].(*drill.Board)
	death := finding.Moment{Kind: outOfAir, Seat: c.seat, Tick: round.Tick - leadInTicks}
	switch {
	case board.Digger().Action == drill.Crushed:
		death.Kind = crushed
		death.Sentence = finding.Say(text.DrillWasCrushed, board.Depth())
	case c.xBlocks > 0:
		death.Sentence = finding.Say(text.DrillBrokeXBlocks, c.xBlocks, board.Depth(), board.Rules().XAir)
	default:
		death.Sentence = finding.Say(text.DrillMissedCapsules, c.capsules, board.Depth())
	}
	c.deaths = append(c.deaths, death)
	c.xBlocks = 0
	c.capsules = 0
}

// Think implements finding.Coach.
func (c *drillCoach) Think() (done bool) { return true }

// Report implements finding.Coach.
func (c *drillCoach) Report(ended *match.Round) (report finding.Report) {
	report.Moments = c.deaths[max(len(c.deaths)-finding.MostFaults, 0):]
	if len(c.deaths) == 0 {
		report.Unjudged = text.NoStepsJudged
	}

	switch {
	case !finding.HasLost(ended, c.seat):
	case ended.IsOut(c.seat) || c.deathsCostRace(ended):
		report.Cause = c.commonestDeath()
	default:
		report.Cause = c.slowerPace(ended)
	}
	return report
}

// deathsCostRace reports whether the time that the lost lives took would have been enough to reach the goal.
func (c *drillCoach) deathsCostRace(ended *match.Round) bool {
	board := ended.Board[c.seat].(*drill.Board)
	lostTicks := int32(len(c.deaths)) * board.Rules().DeathTicks
	return lostTicks > 0 && board.Depth()*ended.Clock() >= board.Goal()*(ended.Clock()-lostTicks)
}

// commonestDeath blames the way in which most lives were lost. It returns nil if none was.
func (c *drillCoach) commonestDeath() *finding.Cause {
	if len(c.deaths) == 0 {
		return nil
	}
	counts := map[finding.Kind]int32{}
	lastTicks := map[finding.Kind]int32{}
	for _, death := range c.deaths {
		counts[death.Kind]++
		lastTicks[death.Kind] = death.Tick
	}

	if counts[crushed] > counts[outOfAir] {
		sentence := finding.Say(text.DrillLostToBlocks, counts[crushed])
		return &finding.Cause{Kind: cause.Crushed, Tick: lastTicks[crushed], Sentence: sentence}
	}
	sentence := finding.Say(text.DrillLostToAir, counts[outOfAir], c.allXBlocks, c.allCapsules)
	return &finding.Cause{Kind: cause.OutOfAir, Tick: lastTicks[outOfAir], Sentence: sentence}
}

// slowerPace compares the seat with the one that reached its goal.
func (c *drillCoach) slowerPace(ended *match.Round) *finding.Cause {
	first := ended.Winner - 1
	for seat := range ended.Boards() {
		if ended.Status[seat].Outcome == logic.Cleared {
			first = seat
		}
	}
	board := ended.Board[c.seat].(*drill.Board)
	sentence := finding.Say(text.DrillLostToPace, int32(first+1), board.Depth(), board.Goal())
	return &finding.Cause{Kind: cause.DrilledSlowly, Tick: ended.Tick, Sentence: sentence}
}
