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
	// advise finds where the piece in the air should go.
	advise(deadline logic.Deadline) advice
	// route finds the fewest presses that bring the piece in the air over some marks, ready to be dropped.
	route(marks []Mark) (presses []logic.Buttons, found bool)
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
	Show    Show
	Clock   int32 // the ticks that are left, in a lesson that has Seconds

	tutor   tutor
	watcher watcher // the tutor again, or nil if it is no watcher
	runner  match.Runner
	history []moment // one for each piece that has appeared
	hint    hintState
	retreat int  // the piece, counted from 1, to which a hint last went back for lack of time; 0 if none has
	hand    hand // plays while the teacher shows the lesson
}

// A moment is a class as it was when a piece appeared.
type moment struct {
	round *match.Round
	clock int32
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
		c.tutor = newTetroTutor(lesson, c.Round)
	case lesson.Timed():
		c.tutor = newTimedTutor(lesson.Fever, c.Round)
	case lesson.Fever != nil:
		c.tutor = newFeverTutor(lesson, c.Round)
	default:
		c.tutor = newPuyoTutor(lesson, c.Round)
	}
	c.runner.Players[0] = pupilsButtons{Player: runner.Players[0], class: c}
	c.Clock = lesson.Seconds * logic.TicksPerSecond
	c.watcher, _ = c.tutor.(watcher)
	c.clearHint()
	return c
}

// pupilsButtons passes on what the pupil presses, except a hold or a drop before the piece has appeared. Blocks would
// carry that out in the piece's first tick, and the class would have no moment to go back to.
type pupilsButtons struct {
	logic.Player
	class *Class
}

// Buttons implements logic.Player.
func (p pupilsButtons) Buttons(view logic.View) logic.Pad {
	const tooEarly = logic.Hold | logic.HardDrop
	pad := p.Player.Buttons(view)
	if !p.class.inAir() {
		pad.Held &^= tooEarly
		pad.Pressed &^= tooEarly
	}
	return pad
}

// Step plays one tick.
func (c *Class) Step(deadline logic.Deadline, out *logic.Events) {
	switch {
	case c.Verdict != Working:
	case c.Show != NoShow:
		c.stepShow(deadline, out)
	default:
		c.stepPupil(deadline, out)
	}
}

func (c *Class) stepPupil(deadline logic.Deadline, out *logic.Events) {
	if verdict, reason := c.play(&c.runner, deadline, out); verdict != Working {
		c.conclude(verdict, reason)
	}
	c.keepHinting(deadline)
}

// play has a runner play one tick, unless the tutor holds the board still, and says how the lesson stands.
func (c *Class) play(runner *match.Runner, deadline logic.Deadline, out *logic.Events) (Verdict, Remark) {
	if c.tutor.resting() {
		if verdict, reason, ready := c.tutor.judge(deadline, out); !ready {
			return verdict, reason
		}
	}

	earlier := len(out.List)
	runner.Step(out)
	events := logic.Events{List: out.List[earlier:]}
	switch {
	case events.Has(logic.EventLock):
		c.hint.lastPiece = c.Help
		c.clearHint()
	case events.Has(logic.EventSpawn) && !events.Has(logic.EventHold):
		c.tutor.spawned()
		c.history = append(c.history, moment{c.Round.Clone(), c.Clock})
	}
	if c.watcher != nil {
		c.watcher.watch(&events)
	}

	if c.clockRuns() {
		c.Clock--
	}
	if c.outOfTime() {
		return Slipped, remark(text.SlipOutOfTime)
	}
	return Working, Remark{}
}

// clockRuns reports whether a lesson against the clock is using up its time. Only the time spent on a piece counts,
// from the second piece on, and not while a hint shows the pupil where it goes.
func (c *Class) clockRuns() bool {
	helped := c.Help >= Columns && c.Show == NoShow
	return c.Seconds > 0 && len(c.history) > 1 && c.inAir() && !helped
}

func (c *Class) outOfTime() bool { return c.Seconds > 0 && c.Clock == 0 }

func (c *Class) conclude(verdict Verdict, reason Remark) {
	c.Verdict = verdict
	if verdict == Slipped {
		c.Says = reason
		c.Stars = min(c.Stars, MostStars-1)
		return
	}
	c.Says = remark(cmp.Or(c.Praise, text.Solved[c.Stars-1]))
}

// idea is what Fuku, the teacher, says while nobody has asked for a hint.
func (c *Class) idea() Remark {
	if comment := c.comment(); comment.Phrase != nil {
		return comment
	}
	return remark(cmp.Or(c.Idea, text.PuzzleIdea))
}

// comment is what the teacher has to say about the present stage of the lesson. It has no phrase if that is nothing.
func (c *Class) comment() Remark {
	if c.watcher != nil {
		return c.watcher.comment()
	}
	return remark(c.noteAt(len(c.history)))
}

// inAir reports whether the piece that appeared last has yet to be placed.
func (c *Class) inAir() bool {
	if c.Verdict != Working || len(c.history) == 0 {
		return false
	}
	atSpawn := c.history[len(c.history)-1].round
	return atSpawn.Status[0].Pieces == c.Round.Status[0].Pieces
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

// Retry goes on after a wrong move. In a guided lesson of Rensa the teacher stops the first wrong move, so only that
// move is taken back. Anything else starts again, as do a whole fever and a try that ran out of time.
func (c *Class) Retry() (done bool) {
	if c.Guided() && c.Stack == nil && !c.Timed() && !c.outOfTime() {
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

	if piece == 0 {
		c.retreat = 0
	}

	c.Verdict = Working
	c.history = c.history[:piece+1]
	c.Round.CopyFrom(c.history[piece].round)
	c.Clock = c.history[piece].clock
	c.hint = hintState{}
	c.tutor.rewind(piece)
	c.clearHint()
	return true
}

// Dealt counts the puzzle's steps, or another task's pieces, that have come so far. The one in the air counts.
func (c *Class) Dealt() int { return c.tutor.dealt() }
