package school

import (
	"rensa/logic"
	"rensa/logic/text"
)

// This file gives hints. A hint always leads to a pass: where none is left, it first takes moves back.

// Help is how much of the answer is shown.
type Help uint8

// Each request for a hint goes one step further.
const (
	NoHelp  Help = iota
	InWords      // Fuku, the teacher, says what to look for
	Columns      // the right columns are lit
	Ghost        // the piece is shown in its place
)

// starsWith is the most stars that a pass can earn after each step of help.
var starsWith = [...]uint8{NoHelp: MostStars, InWords: 2, Columns: 1, Ghost: 1}

// leastTicksAPiece is the time that a pupil needs for a piece, in a lesson against the clock.
const leastTicksAPiece = logic.TicksPerSecond

// advice is what a tutor knows about the piece in the air.
type advice struct {
	marks   []Mark // where it should go; nil if that is not known
	words   Remark // a hint that replaces the lesson's own, or else why there are no marks
	deadEnd bool   // the goal cannot be met any more
}

// hintState is what a class remembers between the request for a hint and the answer.
type hintState struct {
	wanted    bool  // the request came between two pieces, and waits for the next
	lastPiece Help  // the help with which the latest piece was placed
	goingBack bool  // the search has put the piece in the air back at the top, and goes on from there
	forTime   bool  // it goes back because too little time was left
	takenBack int32 // the moves that it has taken back
}

// AskHint shows a step more of where the piece in the air should go. A hint in words costs one star, and one that shows
// the place costs two. After a mistake, it goes back to the last position from which the goal can be met.
func (c *Class) AskHint(deadline logic.Deadline) (given bool) {
	unanswered := c.Help != NoHelp && c.Marks == nil
	switch {
	case c.Verdict == Passed || c.Show != NoShow:
		return false
	case c.Verdict == Slipped:
		c.Help = NoHelp
		c.takeBack(len(c.history) - 1)
	case !c.inAir():
		c.hint.wanted = true
		return true
	case unanswered, c.Help == Ghost && c.canReach(c.Marks) && !c.tooLate():
		return false
	default:
		c.hint.takenBack = 0
		c.raiseHelp(c.Help + 1)
	}
	c.findHint(deadline)
	return true
}

// keepHinting answers a request that had to wait, or goes on with the search for a hint, which may take many ticks.
func (c *Class) keepHinting(deadline logic.Deadline) {
	switch {
	case c.hint.wanted && (c.inAir() || c.Verdict == Slipped):
		c.hint.wanted = false
		c.AskHint(deadline)
	case c.Verdict != Working:
	case c.Help == NoHelp:
		c.Says = c.idea()
	case c.Marks == nil:
		c.findHint(deadline)
	}
}

func (c *Class) raiseHelp(help Help) {
	c.Help = min(help, Ghost)
	c.Stars = min(c.Stars, starsWith[c.Help])
}

// clearHint takes any hint away, and has Fuku, the teacher, go back to the lesson's idea.
func (c *Class) clearHint() {
	c.Help = NoHelp
	c.Marks = nil
	c.Says = c.idea()
	c.hint = hintState{wanted: c.hint.wanted, lastPiece: c.hint.lastPiece}
}

// findHint works on the hint for one tick, in which it takes back at most one move.
func (c *Class) findHint(deadline logic.Deadline) {
	found := c.tutor.advise(deadline)
	present := len(c.history) - 1
	c.hint.forTime = c.hint.forTime || c.tooLate()
	lost := found.deadEnd || c.hint.forTime && !c.hasTimeAgain()
	outOfReach := found.marks != nil && !c.canReach(found.marks)
	switch {
	case (lost || outOfReach) && !c.hint.goingBack:
		c.takeBack(present)
	case lost && present > 0:
		c.takeBack(present - 1)
	case lost:
		c.Says = remark(text.NoAnswer)
	case found.marks == nil:
		c.Says = found.words
	default:
		if c.hint.forTime {
			c.retreat = len(c.history)
		}
		c.hint.goingBack = false
		c.hint.forTime = false
		c.Marks = found.marks
		c.Says = c.hintWords(found)
		c.Says.TakenBack = c.hint.takenBack
	}
}

func (c *Class) hintWords(found advice) Remark {
	switch {
	case c.Help == Ghost:
		return remark(text.HintGhost)
	case c.Help == Columns:
		return remark(text.HintColumns)
	case found.words.Phrase != nil:
		return found.words
	}
	return remark(c.Hint)
}

// takeBack goes back to when a piece had just appeared, and keeps the request for a hint. A pupil who went wrong in
// spite of a hint gets a step more.
func (c *Class) takeBack(piece int) {
	help := c.Help
	placed := c.Round.Status[0].Pieces
	earlier := c.hint

	c.rewind(piece)
	moves := placed - c.Round.Status[0].Pieces
	c.hint = hintState{goingBack: true, forTime: earlier.forTime, takenBack: earlier.takenBack + moves}
	if moves > 0 || help == NoHelp {
		help = max(help, earlier.lastPiece+1)
	} else {
		c.hint.lastPiece = earlier.lastPiece
	}
	c.raiseHelp(help)
	c.Says = remark(text.Thinking)
}

// canReach reports whether the piece in the air can still be brought over some marks. It may have sunk too far, or have
// been swapped for the held one.
func (c *Class) canReach(marks []Mark) bool {
	_, found := c.tutor.route(marks)
	return found
}

// tooLate reports whether the time that is left, in a lesson that has a clock or a timer, is too short for a pass.
func (c *Class) tooLate() bool {
	if fever, timed := c.tutor.(*timedTutor); timed {
		return !c.teacherWouldPass(fever)
	}
	piecesLeft := int32(c.pieceCount() - len(c.history) + 1)
	return c.Seconds > 0 && c.Clock < piecesLeft*leastTicksAPiece
}

// hasTimeAgain reports whether a search that goes back for lack of time may stop. The last position with enough time
// has barely enough, so a pupil who is too late once more goes further back than before.
func (c *Class) hasTimeAgain() bool {
	pieces := len(c.history)
	furtherBack := c.retreat == 0 || pieces < c.retreat || pieces == 1
	return furtherBack && !c.tooLate()
}

// pieceCount is the number of pieces that the pupil has to place, in a lesson that is not of Fever.
func (l *Lesson) pieceCount() int {
	switch {
	case l.Stack != nil:
		return len(l.Stack.Plan)
	case l.Puzzle != nil:
		return l.Puzzle.Pairs(0)
	}
	return 0
}
