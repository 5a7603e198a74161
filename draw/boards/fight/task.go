package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// taskPictureSize is the size of the picture that stands before the words of a task.
const taskPictureSize = 36

// drawTasks draws the task in a row for each game that the seats which are asked play.
func (p *Painter) drawTasks(asked logic.SeatSet, room canvas.Rect) {
	var players [match.GameCount]logic.SeatSet
	rows := float32(0)
	for seat := range asked.All() {
		game := p.game(seat)
		if players[game] == 0 {
			rows++
		}
		players[game] = players[game].With(seat)
	}

	row := rect(room.X, room.Y, room.W, room.H/rows)
	for game, seats := range players {
		if seats == 0 {
			continue
		}
		task := p.fight.Warning.Task
		if p.fight.Warning.Asked == 0 {
			task = anyClear
		}
		p.drawTask(task, match.Game(game), row, kit.Medium)
		row.Y += row.H
	}
}

// anyClear is the task of a little seat, whatever the others are asked.
var anyClear = boss.Task{Kind: boss.PopMany, Puyos: puyo.PopSize, Lines: 1}

// taskLeft is what a seat has yet to do of the task.
func (p *Painter) taskLeft(seat int) boss.Task {
	if p.fight.Seats[seat].Little {
		return anyClear
	}
	task := p.fight.Warning.Task
	left := p.fight.TaskLeft(seat)
	task.Puyos = left.Puyos
	task.Lines = left.Lines
	task.Pieces = left.Pieces
	return task
}

// drawTask draws one game's form of a task along a row, as a picture and as words of the given size.
func (p *Painter) drawTask(task boss.Task, game match.Game, row canvas.Rect, size float32) {
	const pictureRoom = taskPictureSize + 8
	y := row.Centre().Y
	at := pt(row.X+pictureRoom/2-2, y)
	if game == match.Puyo && task.Kind == boss.PopColour {
		p.Puyo(puyo.Cell(task.Colour), at, taskPictureSize)
	} else {
		p.Put(signs.Task.Stamp(signs.TaskCode(task.Kind, game), taskPictureSize), at, canvas.White)
	}

	var buffer [96]byte
	phrase, count := taskWords(task, game)
	words := p.AppendCounted(buffer[:0], phrase, count)
	p.Text(string(words), pt(row.X+pictureRoom, y), style{Size: size, Colour: art.Ink, Fit: row.W - pictureRoom})
}

// taskWords returns the phrase for one game's form of a task, and the count that goes into it.
func taskWords(task boss.Task, game match.Game) (phrase *text.Phrase, count int32) {
	inRensa := game == match.Puyo
	switch {
	case task.Kind == boss.PopColour && inRensa:
		return text.TaskPopColour, 0
	case task.Kind == boss.PopColour:
		return text.TaskClearLines, 1
	case task.Kind == boss.PopMany && inRensa:
		return text.TaskPopMany, task.Puyos
	case task.Kind == boss.PopMany:
		return text.TaskClearLines, task.Lines
	case task.Kind == boss.Chain && inRensa:
		return text.TaskChain, 0
	case task.Kind == boss.Chain:
		return text.TaskTwoLines, 0
	default:
		return text.TaskPlace, task.Pieces
	}
}
