package school

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// puzzleRules are Tsu's, at the house game's pace and without gravity.
func puzzleRules() match.Rules {
	rules, _ := match.Preset(match.Puyo, "tsu") // a test plays every lesson under them
	r, quick := &rules.Puyo, puyo.Classic()
	r.FallTicks, r.HardDrop, r.MarginSeconds, r.DropBonusCap, r.AllClearGarbage = 0, true, 0, 0, 0
	r.Repeat, r.SplitTicks, r.PopTicks, r.BounceTicks = quick.Repeat, quick.SplitTicks, 40, 10
	return rules
}

// chainer follows a Rensa board with a puzzle's own judge.
type chainer struct {
	*Lesson
	round *match.Round
	board *puyo.Board

	states  []puzzle.State // with each pair at the top
	state   puzzle.State
	outcome puzzle.Outcome
	judged  int32 // pairs

	solver  *puzzle.Solver // from the state, once it has been asked
	verdict puzzle.Verdict
}

func newChainer(lesson *Lesson, round *match.Round) *chainer {
	board, _ := round.Board[0].(*puyo.Board)
	board.SetField(lesson.Puzzle.Field)
	round.SetTray(0, logic.Tray{Pending: lesson.Incoming})
	return &chainer{Lesson: lesson, round: round, board: board, state: lesson.Puzzle.Start()}
}

func (c *chainer) resting() bool {
	seen := c.board.Visible()
	return seen.Phase == puyo.Waiting && seen.Timer == 1
}

func (c *chainer) judge(deadline logic.Deadline, out *logic.Events) (Verdict, Remark, bool) {
	if seen := c.board.Visible(); seen.Pieces > c.judged {
		c.judged++
		c.play(seen.Control.Pair.Move())
	}
	switch {
	case c.outcome == puzzle.Solved:
		c.settle()
		return Passed, Remark{}, false
	case c.outcome != puzzle.Open || c.Guided() && c.solve(deadline) == puzzle.Exhausted:
		c.settle()
		return Slipped, c.reason(), false
	case c.Guided() && c.verdict == puzzle.Paused && !c.solver.Tired():
		return Working, Remark{}, false
	}
	if step := c.Puzzle.Steps[c.state.Played]; step.IsGarbage() {
		c.play(0)
		c.board.Rain(step, out.From(1))
	}
	return Working, Remark{}, true
}

// settle ends any fall, which would hang in the air while the board stands still.
func (c *chainer) settle() { c.board.SetField(c.board.Visible().Field) }

func (c *chainer) play(move puyo.Move) { c.outcome, c.solver = c.Puzzle.Play(&c.state, move), nil }

func (c *chainer) spawned() {
	c.states = append(c.states, c.state)
	c.board.SetPairs(c.Puzzle.Steps[c.state.Played:])
	if c.Puzzle.Pairs(c.state.Played) == 1 {
		c.round.SetTray(0, logic.Tray{Due: c.round.Tray(0).Total()})
	}
}

func (c *chainer) rewind(moment int) {
	c.states, c.state, c.judged = c.states[:moment+1], c.states[moment], int32(moment)
	c.outcome, c.solver = puzzle.Open, nil
}

func (c *chainer) dealt() int {
	if len(c.states) == 0 {
		return int(c.state.Played)
	}
	return int(max(c.state.Played, c.states[len(c.states)-1].Played+1))
}

// solve works a tick longer on the first solution from the state.
func (c *chainer) solve(deadline logic.Deadline) puzzle.Verdict {
	if c.solver == nil {
		c.solver, c.verdict = puzzle.NewSolver(c.Puzzle, c.state), puzzle.Paused
	}
	if c.verdict == puzzle.Paused && !c.solver.Tired() {
		c.verdict = c.solver.Think(deadline)
	}
	return c.verdict
}

func (c *chainer) advise(deadline logic.Deadline) (marks []Mark, _ Remark) {
	switch verdict := c.solve(deadline); {
	case verdict == puzzle.Exhausted && c.judged == 0:
		return nil, remark(text.NoAnswer)
	case verdict == puzzle.Exhausted:
		return nil, remark(text.TakeBack)
	case verdict == puzzle.Paused && c.solver.Tired():
		return nil, remark(text.TooDeep)
	case verdict == puzzle.Paused:
		return nil, remark(text.Thinking)
	}
	moves := c.solver.Solution()[c.state.Played:]
	pair := moves[0].Pair(c.Puzzle.Steps[c.state.Played].Pair)
	for i, spot := range pair.Landing(&c.state.Field) {
		marks = append(marks, Mark{spot.X, spot.Y, uint8(pair.Colours[i])})
	}
	return marks, c.firstPop(moves)
}

// firstPop tells of a solution which colour pops first, and with which pair.
func (c *chainer) firstPop(moves []puyo.Move) Remark {
	field, pairs := c.state.Field, int32(0)
	for i, move := range moves {
		step := c.Puzzle.Steps[int(c.state.Played)+i]
		if !step.IsGarbage() {
			step, pairs = move.Step(step.Pair), pairs+1
		}
		field.Apply(step)
		link, _ := field.NextLink(&puyo.Scoring{}, 0)
		for colour := puyo.Red; colour <= puyo.Purple; colour++ {
			if field.Holding(colour).And(link.Popped).Any() {
				phrase := text.PopsLater
				if pairs == 1 {
					phrase = text.PopsNow
				}
				return Remark{phrase, text.Targets[1+colour-puyo.Red], []int32{pairs}}
			}
		}
	}
	return remark(text.NothingNeedPop)
}

// reason says kindly why the last move will not do.
func (c *chainer) reason() Remark {
	goal, chain := &c.Puzzle.Goal, c.state.Chain
	scoring := puyo.TsuScoring()
	switch open := c.outcome == puzzle.Open; {
	case c.outcome == puzzle.ToppedOut:
		return remark(text.SlipTopOut)
	case c.outcome == puzzle.OffForm:
		return remark(text.SlipOffForm)
	case c.outcome == puzzle.PoppedEarly, open && chain.Links > 0:
		return remark(text.SlipEarly)
	case chain.Links == 0 && c.Puzzle.Form.Filled().Without(c.state.Field.Filled()).Any():
		return remark(text.SlipGhostLeft)
	case open:
		return remark(text.SlipDeadEnd)
	case chain.Links == 0:
		return remark(text.SlipNoPop)
	case goal.Kind == puzzle.Attack:
		return remark(text.SlipWeak, scoring.Garbage(chain), goal.N)
	case goal.Kind == puzzle.Links && chain.Links == 1 && goal.N > 1:
		return remark(text.SlipOnePop)
	case goal.Kind == puzzle.Links && (chain.Links < goal.N || chain.Links > goal.N && !goal.AtLeast):
		return remark(text.SlipLinks, chain.Links, goal.N)
	case goal.Kind == puzzle.ColoursAtOnce:
		return remark(text.SlipColours, goal.N)
	case goal.Left(&c.state.Field) > 0:
		return remark(text.SlipLeft, goal.Left(&c.state.Field))
	}
	return remark(text.SlipGoal)
}
