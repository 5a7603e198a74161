// Package fevercoach reviews a board of puyos under Fever's rules. It says only what is certain there: how the
// ready-made chains were fired, whether garbage could have been held off, and whether a top-out was needless.
// The last two hold under any rules, so it also reviews the puyos of Swap and of a boss fight, and larger pieces.
//
// Start reading at coach. It notes a turn for each piece (turn.go), finds the moments among them (moments.go), and says
// why the round was lost (cause.go). A seed is a ready-made chain that lacks only its trigger.
package fevercoach

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

// coach reviews one seat.
type coach struct {
	seat  int
	judge *chance.Judge // nil if there is no chance to give
	scout *chance.Scout
	log   turnLog
	tally tally

	judged int // the turns that have been judged
	faults []finding.Verdict
	praise []finding.Verdict
}

// New returns the coach of a seat that has a board of puyos.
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

// Think implements finding.Coach. It judges one turn.
func (c *coach) Think() (done bool) {
	for c.judged < len(c.log.turns) {
		i := c.judged
		c.judged++
		if c.log.turns[i].matters() {
			c.judgeTurn(i)
			break
		}
	}
	return c.judged == len(c.log.turns)
}

func (c *coach) judgeTurn(i int) {
	if fault, found := c.findFault(i); found {
		c.faults = append(c.faults, fault)
	} else if praise, found := c.findPraise(&c.log.turns[i]); found {
		c.praise = append(c.praise, praise)
	}
}

// Report implements finding.Coach.
func (c *coach) Report(ended *match.Round) (report finding.Report) {
	if finding.HasLost(ended, c.seat) {
		report.Cause = c.findCause()
	}
	report.Moments = slices.Concat(finding.WorstFaults(c.faults, report.Cause), finding.BestPraise(c.praise))
	for i := range c.log.turns {
		report.Moves = append(report.Moves, c.log.turns[i].asPlayed(c.seat))
	}
	return report
}

// oddsIn judges a position that a turn began with, or could have led to.
func (c *coach) oddsIn(t *turn, round *match.Round) finding.Odds {
	return finding.OddsIn(c.judge, round, c.seat, t.known, c.scout.Strengths()[c.seat])
}
