package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// taskPictureSize is the size of the picture that stands before the words of a task.
const taskPictureSize = 36

// drawTasks draws the task in a row for each game whose seats are asked to do it.
func (p *Painter) drawTasks(w *boss.Warning, room canvas.Rect) {
	var buffer [2]match.Game
	games := buffer[:0]
	for _, game := range [...]match.Game{match.Puyo, match.Tetro} {
		if p.anyPlays(w, game) {
			games = append(games, game)
		}
	}
	row := rect(room.X, room.Y, room.W, room.H/float32(len(games)))
	for _, game := range games {
		p.drawTask(w.Task, game, row, kit.Medium)
		row.Y += row.H
	}
}

// anyPlays reports whether a seat that is asked to do the task plays a game.
func (p *Painter) anyPlays(w *boss.Warning, game match.Game) bool {
	for seat := range w.Asked.All() {
		if p.game(seat) == game {
			return true
		}
	}
	return false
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
