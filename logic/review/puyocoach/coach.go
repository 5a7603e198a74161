// Package puyocoach reviews a seat that plays Rensa with plain pairs. Start reading at coach.Think.
//
// While the round is played back, the coach notes a turn for each pair (turn.go) and each attack of a rival (attack.go).
// It then reads each turn as the player could have (reading.go). A finder proposes a fault that can be put into words,
// with a better move (building.go and firing.go). The fault stands only if the judge of the package chance agrees that
// the move cost something. What came later may excuse a move, but never decides which move was better.
// Last, cause.go names the one reason for a loss.
//
// A player "holds" a chain when it is built, and up to three puyos of one colour would fire it. Those puyos are its
// keys, and their place is its trigger. A "quiet" move is one that pops nothing.
package puyocoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

// coach reviews one seat.
type coach struct {
	seat   int
	dial   match.Handicap
	scout  *chance.Scout
	judge  *chance.Judge // nil in a solo game
	mirror mirror

	// Watch fills these members.
	turns   []turn
	tallies tallies
	attacks []attack

	// Think fills these members.
	strengths chance.Strengths // over the whole round
	grade     logic.Grade      // the seat's own strength
	level     level
	scratch   *match.Round // a round on which moves are tried
	read      int          // the turns that have been read
	judged    int          // the turns that have been searched for faults
	faults    []fault
}

// New returns the coach of a seat whose rules have plain pairs.
func New(setup *match.Setup, seat int) finding.Coach {
	return &coach{
		seat:   seat,
		dial:   match.DialStep(setup.Seats[seat].Dial),
		scout:  chance.NewScout(setup),
		judge:  chance.NewJudge(setup),
		mirror: newMirror(setup.Seats[seat].Rules),
	}
}

// Watch implements finding.Coach.
func (c *coach) Watch(round *match.Round, events []logic.Event) {
	c.scout.Watch(round)
	if round.Clock() < 0 {
		return
	}

	c.tallies.watch(round, events)
	for _, event := range events {
		if int(event.Seat) == c.seat+1 {
			c.noteOwn(round, event)
		}
		c.noteAttack(round, event)
	}
}

// Think implements finding.Coach. Each call reads one turn, or searches one for a fault. All turns are read first,
// because a finder looks at what came of the later ones.
func (c *coach) Think() (done bool) {
	switch {
	case len(c.turns) == 0:
		return true
	case c.scratch == nil:
		c.prepare()
	case c.read < len(c.turns):
		c.readTurn(&c.turns[c.read])
		c.read++
	case c.judged < len(c.turns):
		if f, found := c.findFault(c.judged); found {
			c.keep(f)
		}
		c.judged++
	}
	return c.judged == len(c.turns)
}

// prepare begins the thinking.
func (c *coach) prepare() {
	c.strengths = c.scout.Strengths()
	c.grade = c.strengths[c.seat]
	c.level = levelOf(c.grade)

	c.scratch = c.turns[0].start.Clone()
	if last := len(c.turns) - 1; c.turns[last].lockedAt == 0 {
		c.turns = c.turns[:last] // The round ended with this pair in the air.
	}
}

// Report implements finding.Coach.
func (c *coach) Report(ended *match.Round) (report finding.Report) {
	if len(c.turns) == 0 {
		return report
	}

	// A player who gave up has not topped out.
	if c.turns[len(c.turns)-1].toppedOut && finding.HasLost(ended, c.seat) {
		report.Cause = c.blame(ended)
	}

	var faults []finding.Verdict
	for _, f := range c.faults {
		faults = append(faults, finding.Verdict{Moment: f.told, Weight: int32(f.weight)})
	}
	report.Moments = append(finding.WorstFaults(faults, report.Cause), c.praise(report.Cause)...)

	for i := range c.turns {
		report.Moves = append(report.Moves, c.turns[i].moment(c.seat))
	}
	return report
}
