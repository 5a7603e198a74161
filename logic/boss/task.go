package boss

import (
	"math/bits"

	"rensa/logic"
)

// A taskGrade says how much a task asks for.
type taskGrade uint8

const (
	easierTasks taskGrade = iota
	usualTasks
	harderTasks
)

// tasks has the task that is shown for each kind, at each grade. A PopQuiz, and any move of a giant that is Strict,
// asks for one grade more than the difficulty does.
var tasks = [...][TaskKindCount]Task{
	easierTasks: {
		PopColour: {Kind: PopColour, Lines: 1},
		PopMany:   {Kind: PopMany, Puyos: 4, Lines: 2},
		Chain:     {Kind: Chain, Lines: 2},
		Place:     {Kind: Place, Pieces: 3},
	},
	usualTasks: {
		PopColour: {Kind: PopColour, Lines: 1},
		PopMany:   {Kind: PopMany, Puyos: 8, Lines: 3},
		Chain:     {Kind: Chain, Lines: 2},
		Place:     {Kind: Place, Pieces: 5},
	},
	harderTasks: {
		PopColour: {Kind: PopMany, Puyos: 8, Lines: 3},
		PopMany:   {Kind: PopMany, Puyos: 12, Lines: 4},
		Chain:     {Kind: PopMany, Puyos: 12, Lines: 4},
		Place:     {Kind: Place, Pieces: 7},
	},
}

// chainLength is the links, the lines or the clears in a row that the task Chain asks for.
const chainLength = 2

// taskOf returns the task that stops a move.
func (f *Fight) taskOf(move Move) Task {
	grade := f.strength.tasks
	if move == PopQuiz || f.Has(Strict) {
		grade++
	}
	task := tasks[grade][moves[move].task]
	if task.Kind == PopColour {
		task.Colour = f.pickColour()
	}
	return task
}

// pickColour picks one of the team's colours.
func (f *Fight) pickColour() uint8 {
	colours := f.team.Colours
	for range f.random.Intn(bits.OnesCount8(colours)) {
		colours &= colours - 1 // This clears the lowest bit.
	}
	return uint8(bits.TrailingZeros8(colours))
}

// followTask notes how far each seat has come with the task. A seat that has done it is spared by the move.
func (f *Fight) followTask(reports *Reports, standing logic.SeatSet, out *logic.Events) {
	warning := &f.Warning
	warning.Asked &= standing | warning.Done
	warning.Targets &= standing

	for seat := range (standing &^ warning.Done).All() {
		state := &f.Seats[seat]
		if done := state.work(&warning.Task, &reports[seat]); done {
			warning.Done = warning.Done.With(seat)
			warning.Targets = warning.Targets.Without(seat)
			state.Deeds.Tasks++
			from(seat, out).Add(logic.EventTaskDone, 0)
		}
	}
}

// work adds what a seat has done in a tick to its progress, and reports whether it has now done the task. For a little
// seat, any clear does any task.
func (s *Seat) work(task *Task, report *Report) (done bool) {
	switch {
	case s.Little && report.Streak > 0:
		return true
	case task.Kind == PopColour:
		return report.Colours>>task.Colour&1 != 0 || report.Lines >= task.Lines
	case task.Kind == Chain:
		return report.Streak >= chainLength || report.Lines >= chainLength
	case task.Kind == PopMany && report.Lines > 0:
		s.Progress += report.Lines
		return s.Progress >= task.Lines
	case task.Kind == PopMany && report.Puyos > 0:
		s.Progress += report.Puyos
		return s.Progress >= task.Puyos
	case task.Kind == Place && report.Placed:
		s.Progress++
		return s.Progress >= task.Pieces
	default:
		return false
	}
}

// missedPercent is how much of the team's task is left undone. A seat that was not asked, and does it all the same,
// stands in for one that was.
func (f *Fight) missedPercent() int32 {
	asked := max(f.Warning.Asked.Count(), 1)
	missed := max(asked-f.Warning.Done.Count(), 0)
	return int32(100 * missed / asked)
}

// TaskLeft is what a seat has yet to do of the task that is shown.
func (s *State) TaskLeft(seat int) logic.TaskView {
	task := &s.Warning.Task
	progress := s.Seats[seat].Progress
	left := logic.TaskView{
		TicksLeft: s.Warning.TicksLeft,
		Colour:    task.Colour,
		Pieces:    max(task.Pieces-progress, 0),
		Puyos:     max(task.Puyos-progress, 0),
		Lines:     max(task.Lines-progress, 0),
	}
	if task.Kind == Chain {
		left.Links = chainLength
	}
	return left
}
