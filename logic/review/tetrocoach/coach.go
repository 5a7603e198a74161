// Package tetrocoach reviews a board of Blocks: alone, in a duel or a party, in Swap and in a boss fight.
//
// Start reading at coach. While the round is played back, it notes a turn for each piece (turn.go). Then an inquiry
// into each turn (inquiry.go) looks for a fault (faults.go) or for something to praise (praise.go). What came later
// decides whether a move mattered, but the better move is chosen only from what the player could see. Both moves are
// played on a copy of the round (rehearse.go), which gives their pictures and their chances to win. Last, cause.go
// says why the round was lost.
package tetrocoach

import (
	"slices"

	"rensa/logic"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// spinnersGrade is the strength from which a player is told of T-spins even in a round in which they made none.
const spinnersGrade logic.Grade = 45

// coach reviews one seat.
type coach struct {
	seat  int
	judge *chance.Judge // nil if there is no chance to give
	scout *chance.Scout
	log   turnLog
	tally tally

	adviser *tetrobot.Adviser // nil until the thinking begins
	habits  tetrobot.Habits
	judged  int      // the turns that have been judged
	inquiry *inquiry // into the next turn, once that has begun
	faults  []finding.Verdict
	praise  []finding.Verdict
}

// tenths is the number of units of a verdict's weight in a line of garbage.
const tenths = 10

// New returns the coach of a seat that has a board of Blocks.
func New(setup *match.Setup, seat int) finding.Coach {
	scout := chance.NewScout(setup)
	return &coach{
		seat:  seat,
		judge: chance.NewJudge(setup),
		scout: scout,
		log:   turnLog{seat: seat, scout: scout, dial: match.DialStep(setup.Seats[seat].Dial)},
		tally: tally{seat: seat},
	}
}

// Watch implements finding.Coach.
func (c *coach) Watch(round *match.Round, events []logic.Event) {
	c.scout.Watch(round)
	c.log.watch(round, events)
	c.tally.watch(round, events)
}

// Think implements finding.Coach. It goes on with the next turn that could be a fault or deserve praise.
func (c *coach) Think() (done bool) {
	if c.adviser == nil {
		c.habits = c.findHabits()
		c.adviser = tetrobot.NewAdviser(c.habits)
	}
	for c.judged < len(c.log.turns) && !c.log.turns[c.judged].matters() {
		c.judged++
	}
	if c.judged == len(c.log.turns) {
		return true
	}

	if c.inquiry == nil {
		c.inquiry = newInquiry(c, c.judged)
	}
	if finished := c.inquiry.goOn(); finished {
		c.inquiry = nil
		c.judged++
	}
	return false
}

// findHabits says which techniques the player has shown, so that the advice asks for no others.
func (c *coach) findHabits() tetrobot.Habits {
	grade := c.grade()
	habits := tetrobot.Habits{Level: grade.Level(), Spins: grade >= spinnersGrade}
	for i := range c.log.turns {
		t := &c.log.turns[i]
		habits.Holds = habits.Holds || t.played.Holds
		habits.Tucks = habits.Tucks || t.result.tucked
		habits.Spins = habits.Spins || t.result.isSpinClear()
	}
	return habits
}

func (c *coach) grade() logic.Grade { return c.scout.Strengths()[c.seat] }

// Report implements finding.Coach.
func (c *coach) Report(ended *match.Round) (report finding.Report) {
	if finding.HasLost(ended, c.seat) {
		report.Cause = c.findCause()
	}
	if c.log.hasCustomPieces() {
		report.Unjudged = text.OnlyStandardPieces
		return report
	}

	report.Moments = slices.Concat(finding.WorstFaults(c.faults, report.Cause), finding.BestPraise(c.praise))
	for i := range c.log.turns {
		report.Moves = append(report.Moves, c.log.turns[i].asPlayed(c.seat))
	}
	return report
}
