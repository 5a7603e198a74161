package school

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/text"
)

// This file has "Watch me", in which Fuku, the teacher, plays a lesson with the buttons, as the pupil would.

// Show is how far the teacher has come in playing the lesson himself.
type Show uint8

// These are the stages of a show.
const (
	NoShow  Show = iota // the board is the pupil's
	Showing             // the teacher plays
	Shown               // he has met the goal, and is about to hand the board over
)

// These set the pace of a show, in ticks.
const (
	readTicks  = 150 // before a piece with which the teacher begins to say something
	lookTicks  = 48  // before any other piece
	pressTicks = 18  // after each press
	litTicks   = 12  // for which a press is pointed out
	shownTicks = 120 // before he hands the board over
)

// hand holds the teacher's pad.
type hand struct {
	pad     logic.Pad
	wait    int32 // the ticks until the next press
	sinking bool  // soft drop is held until the piece has landed

	latest logic.Buttons // the latest press
	lit    int32         // the ticks for which it is still pointed out
}

// Buttons implements logic.Player.
func (h *hand) Buttons(logic.View) logic.Pad { return h.pad }

// Pressing returns the button that the teacher has just pressed in a show, or 0.
func (c *Class) Pressing() logic.Buttons {
	return c.hand.latest.If(c.Show == Showing && c.hand.lit > 0)
}

// Watch has the teacher play the lesson from its start. That costs as many stars as a hint that shows the place.
func (c *Class) Watch() (begun bool) {
	if !c.Guided() {
		return false
	}
	c.Restart()
	c.hint = hintState{}
	c.Stars = min(c.Stars, starsWith[Ghost])
	c.Show = Showing
	c.hand = hand{wait: readTicks}
	c.Says = c.commentary()
	return true
}

// StopWatching ends a show, and hands the pupil the board as it was at the start.
func (c *Class) StopWatching() (stopped bool) {
	if c.Show == NoShow {
		return false
	}
	c.Show = NoShow
	c.Restart()
	c.clearHint()
	return true
}

func (c *Class) stepShow(deadline logic.Deadline, out *logic.Events) {
	if c.Show == Shown {
		c.hand.wait--
		if c.hand.wait == 0 {
			c.StopWatching()
		}
		return
	}

	said := c.Says
	verdict := c.playByHand(deadline, out)
	c.Says = c.commentary()
	switch {
	case verdict == Passed:
		c.Show = Shown
		c.hand.wait = shownTicks
		c.Says = remark(text.YourTurn)
	case verdict == Slipped:
		c.StopWatching()
	case !c.Says.Equal(said) && !c.Timed():
		c.hand.wait = readTicks
	}
}

// commentary is what the teacher says while he plays.
func (c *Class) commentary() Remark {
	if comment := c.comment(); comment.Phrase != nil {
		return comment
	}
	return Remark{Phrase: text.WatchMe, Word: c.Hint}
}

// playByHand plays one tick with the teacher's buttons. The place of each piece is marked before he moves it.
func (c *Class) playByHand(deadline logic.Deadline, out *logic.Events) Verdict {
	c.hand.pad = logic.Pad{}
	c.hand.lit--
	if c.inAir() && c.Marks == nil {
		c.Help = Ghost
		c.Marks = c.tutor.advise(deadline).marks
		c.hand.wait = max(c.hand.wait, lookTicks)
	} else if c.inAir() {
		c.steer()
	}

	runner := match.Runner{Round: c.Round}
	runner.Players[0] = &c.hand
	verdict, _ := c.play(&runner, deadline, out)
	return verdict
}

// steer makes the next press on the way to the marks, if it is time for one.
func (c *Class) steer() {
	h := &c.hand
	if blocks, isBlocks := c.tutor.(*tetroTutor); isBlocks && h.sinking && !blocks.landed() {
		h.pad = logic.Pad{Held: logic.Down}
		h.lit = litTicks
		return
	}
	h.sinking = false
	if h.wait > 0 {
		h.wait--
		return
	}

	press := logic.HardDrop
	if presses, _ := c.tutor.route(c.Marks); len(presses) > 0 {
		press = presses[0]
	}
	h.pad = logic.Tap(press)
	h.latest = press
	h.lit = litTicks
	h.sinking = press == logic.Down
	h.wait = pressTicks
}

// teacherWouldPass plays a whole fever on from where it stands, unseen and at the pace of a show.
func (c *Class) teacherWouldPass(tutor *timedTutor) bool {
	round := c.Round.Clone()
	twin := tutor.copyOn(round)
	trial := &Class{Lesson: c.Lesson, Round: round, Show: Showing, tutor: twin, watcher: twin}
	trial.history = []moment{{round: c.history[len(c.history)-1].round}}

	var events logic.Events
	for {
		events.Reset()
		if verdict := trial.playByHand(nil, &events); verdict != Working {
			return verdict == Passed
		}
	}
}
