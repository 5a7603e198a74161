package school

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/text"
)

// Verdict is how a lesson stands.
type Verdict uint8

// The verdicts.
const (
	Working Verdict = iota // the player is still trying
	Passed
	Slipped // the player has made a wrong move, and must go back
)

// Help is how much of the answer is shown.
type Help uint8

// Each request for a hint goes one step further.
const (
	NoHelp  Help = iota
	InWords      // Fuku, the teacher, says what to look for
	Columns      // the right columns are lit
	Ghost        // the piece is shown in its place
)

// MostStars are earned by a pass without a wrong move or a hint.
const MostStars = 3

// Mark is a cell where the piece in the air should go.
type Mark struct {
	X, Y   int
	Colour uint8 // in the game's own numbering
}

// tutor is the part of a class that knows one game.
type tutor interface {
	// resting reports whether the last piece has had all its effects, and the next has not appeared.
	resting() bool
	// judge says how the lesson stands. It is called in each tick in which resting is true, and returns false for ready
	// to keep the next piece waiting.
	judge(deadline logic.Deadline, out *logic.Events) (v Verdict, reason Remark, ready bool)
	// spawned is called when a piece has appeared.
	spawned()
	// rewind goes back to when a piece had just appeared. Pieces are counted from 0.
	rewind(piece int)
	// dealt counts what the lesson has dealt so far.
	dealt() int
	// advise finds where the piece in the air should go. Without marks, the remark says why there are none.
	advise(deadline logic.Deadline) ([]Mark, Remark)
}

// watcher is a tutor that also follows the board from tick to tick.
type watcher interface {
	// watch is called after each tick, with the events of that tick.
	watch(out *logic.Events)
	// comment is what the teacher says in place of the lesson's idea. It has no phrase if he keeps to the idea.
	comment() Remark
}

// Class is a lesson being played. Pieces hang until they are dropped, and any can be taken back.
type Class struct {
	*Lesson
	Round   *match.Round // never replaced: undo restores it in place
	Verdict Verdict
	Says    Remark
	Stars   uint8 // what a pass would earn now
	Help    Help
	Marks   []Mark // the answer for the piece in the air, once a hint has found it

	tutor   tutor
	watcher watcher // the tutor again, or nil if it is no watcher
	runner  match.Runner
	history []*match.Round // the round as it was when each piece appeared
}

// Rules are those under which the lesson is played.
func (l *Lesson) Rules() match.Rules {
	switch {
	case l.Stack != nil:
		return l.Stack.rules()
	case l.Fever != nil:
		return l.Fever.rules()
	}
	return unhurried("tsu")
}

// Begin starts a lesson. The runner's round must be a new one under the lesson's rules.
func Begin(lesson *Lesson, runner match.Runner) *Class {
	c := &Class{Lesson: lesson, Round: runner.Round, Stars: MostStars, runner: runner}
	switch {
	case lesson.Stack != nil:
		c.tutor = newTetroTutor(lesson.Stack, c.Round)
	case lesson.Timed():
		c.tutor = newTimedTutor(lesson.Fever, c.Round)
	case lesson.Fever != nil:
		c.tutor = newFeverTutor(lesson, c.Round)
	default:
		c.tutor = newPuyoTutor(lesson, c.Round)
	}
	c.watcher, _ = c.tutor.(watcher)
	c.clearHint()
	return c
}

// Step plays one tick.
func (c *Class) Step(deadline logic.Deadline, out *logic.Events) {
	if c.Verdict != Working {
		return
	}
	if c.tutor.resting() {
		verdict, reason, ready := c.tutor.judge(deadline, out)
		if verdict != Working {
			c.conclude(verdict, reason)
		}
		if !ready {
			return
		}
	}

	earlier := len(out.List)
	c.runner.Step(out)
	events := logic.Events{List: out.List[earlier:]}
	switch {
	case events.Has(logic.EventLock):
		c.clearHint()
	case events.Has(logic.EventHold):
		c.Marks = nil
	case events.Has(logic.EventSpawn):
		c.tutor.spawned()
		c.history = append(c.history, c.Round.Clone())
	}

	if c.watcher != nil {
		c.watcher.watch(&events)
	}

	if c.Help == NoHelp {
		c.Says = c.idea()
	} else if c.Marks == nil {
		// The search for a hint may take many ticks.
		c.findHint(deadline)
	}
}

func (c *Class) conclude(verdict Verdict, reason Remark) {
	c.Verdict = verdict
	if verdict == Slipped {
		c.Says = reason
		c.Stars = min(c.Stars, MostStars-1)
		return
	}
	c.Says = remark(cmp.Or(c.Praise, text.Solved[c.Stars-1]))
}

// clearHint takes any hint away, and has Fuku, the teacher, go back to the lesson's idea.
func (c *Class) clearHint() {
	c.Help = NoHelp
	c.Marks = nil
	c.Says = c.idea()
}

// idea is what Fuku, the teacher, says while nobody has asked for a hint.
func (c *Class) idea() Remark {
	if c.watcher != nil {
		if comment := c.watcher.comment(); comment.Phrase != nil {
			return comment
		}
	}
	return remark(cmp.Or(c.Idea, text.PuzzleIdea))
}

// inAir reports whether the piece that appeared last has yet to be placed.
func (c *Class) inAir() bool {
	if c.Verdict != Working || len(c.history) == 0 {
		return false
	}
	atSpawn := c.history[len(c.history)-1]
	return atSpawn.Status[0].Pieces == c.Round.Status[0].Pieces
}

// AskHint shows a step more of where the piece in the air should go. A hint in words costs one star,
// and one that shows the place costs two.
func (c *Class) AskHint(deadline logic.Deadline) (given bool) {
	unanswered := c.Help != NoHelp && c.Marks == nil
	if !c.inAir() || c.Help == Ghost || unanswered {
		return false
	}

	c.Help++
	cost := min(uint8(c.Help), 2)
	c.Stars = min(c.Stars, MostStars-cost)
	c.findHint(deadline)
	return true
}

func (c *Class) findHint(deadline logic.Deadline) {
	c.Marks, c.Says = c.tutor.advise(deadline)
	if c.Marks == nil {
		return
	}
	switch {
	case c.Help == Ghost:
		c.Says = remark(text.HintGhost)
	case c.Help == Columns:
		c.Says = remark(text.HintColumns)
	case c.Guided():
		c.Says = remark(c.Hint)
	}
}

// Undo takes back the last piece that was placed.
func (c *Class) Undo() (done bool) {
	if c.inAir() {
		return c.rewind(len(c.history) - 2)
	}
	return c.rewind(len(c.history) - 1)
}

// Restart goes back to the first piece. After a pass, all the stars can be earned again.
func (c *Class) Restart() (done bool) { return c.rewind(0) }

// Retry goes on after a wrong move. In a guided lesson of Rensa that has no timer, the teacher stops the first wrong
// move, so only that move is taken back. Anything else starts again.
func (c *Class) Retry() (done bool) {
	if c.Guided() && c.Stack == nil && !c.Timed() {
		return c.Undo()
	}
	return c.Restart()
}

// rewind goes back to when a piece had just appeared. Pieces are counted from 0.
func (c *Class) rewind(piece int) (done bool) {
	if piece < 0 || piece >= len(c.history) {
		return false
	}
	if c.Verdict == Passed && piece == 0 {
		c.Stars = MostStars
	}

	c.Verdict = Working
	c.history = c.history[:piece+1]
	c.Round.CopyFrom(c.history[piece])
	c.tutor.rewind(piece)
	c.clearHint()
	return true
}

// Dealt counts the puzzle's steps, or another task's pieces, that have come so far. The one in the air counts.
func (c *Class) Dealt() int { return c.tutor.dealt() }
