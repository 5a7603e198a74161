package training

import (
	"rensa/logic"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
)

// Stacking is training for Blocks, from when the player enters it until the player leaves.
type Stacking struct {
	timeline[blocksNotes]
	Hint   tetro.Piece
	Hinted bool   // Hint is ready to be shown
	Drill  *Drill // nil except during the exercise in finesse

	board  *tetro.Board
	hinter *tetrobot.Hint
}

// blocksNotes are what a Stacking keeps with each moment of its undo history, besides the round. The places of both
// pieces refer to the field as it is once any full rows have gone.
type blocksNotes struct {
	guide  tetro.Piece // the piece that the moment's page of a pasted fumen plays, if any
	played tetro.Piece // the piece that was played on the way to the next moment, if any
}

// NewStacking returns training at its first piece. If the set-up has a fumen, each of its pages becomes a moment.
func NewStacking(setup *match.Setup, seed uint64, newRunner NewRunner) *Stacking {
	t := newTimeline[blocksNotes](setup, seed, newRunner)
	s := &Stacking{timeline: t, board: blocksBoard(t.Round), hinter: tetrobot.NewHint()}
	first := s.board.Position(0).Cells
	s.Round.Step(match.Pads{}, nil)
	if setup.Pages != nil && len(*setup.Pages) > 1 {
		s.SetPages(*setup.Pages)
		return s
	}

	// The first step has cleared any full rows before the player saw them, so they are put back.
	if first.FullRows() != 0 {
		s.board.SetPosition(&tetro.Position{Cells: first, Held: setup.Stack.Held}, nil)
		s.Round.Reopen()
	}
	s.add(0, blocksNotes{})
	if setup.Pages != nil {
		s.now().notes.guide = (*setup.Pages)[0].ClearedMove()
	}
	s.restore(0)
	return s
}

func blocksBoard(round *match.Round) *tetro.Board {
	board, _ := round.Board[0].(*tetro.Board) // A Stacking is for no other game.
	return board
}

// restore goes to the moment with the given index, and reports whether there is one.
func (s *Stacking) restore(index int) (done bool) {
	done = s.goTo(index)
	if done {
		s.Drill = nil
		s.Hinted = false
	}
	return done
}

// Stuck reports whether no piece can be played until something is undone or edited.
func (s *Stacking) Stuck() bool { return s.board.Phase() == tetro.Over }

// ShowsFullRows reports whether the field waits with the full rows that it was pasted with.
func (s *Stacking) ShowsFullRows() bool { return s.board.Phase() == tetro.Showing }

// ClearFullRows clears the full rows that a pasted field shows, so that play can begin.
func (s *Stacking) ClearFullRows(out *logic.Events) {
	s.board.ClearShownRows(out.From(1))
	out.From(0)
	s.Round.Reopen()
}

// clearedFullRows reports whether the present moment has full rows that the board no longer shows.
func (s *Stacking) clearedFullRows() bool {
	return blocksBoard(s.now().round).Phase() == tetro.Showing && !s.ShowsFullRows()
}

// Undo takes back the piece that has locked or the full rows that have gone, or else the piece before.
func (s *Stacking) Undo() (done bool) {
	locked := s.board.Status().Pieces != s.now().round.Board[0].Status().Pieces
	if s.Drill != nil || locked || s.clearedFullRows() {
		return s.restore(s.present)
	}
	return s.restore(s.present - 1)
}

// Redo goes on to the next moment of the undo history, which may be the next page of a fumen.
func (s *Stacking) Redo() (done bool) { return s.restore(s.present + 1) }

// SamePieces goes back to where the field was last set.
func (s *Stacking) SamePieces() (done bool) { return s.restore(s.now().origin) }

// NewPieces starts afresh from the field that was last set, with the pieces of another seed.
func (s *Stacking) NewPieces(seed uint64) {
	position := tetro.Position{Cells: blocksBoard(s.originRound()).Position(0).Cells}
	setup := *s.setup
	setup.Stack = tetro.Position{}
	s.Round.CopyFrom(match.NewRound(&setup, seed))
	s.Round.Step(match.Pads{}, nil)
	s.place(&position, s.present+1)
	s.restore(s.present)
}

// Position is the position of the present moment, with at least so many pieces in its queue.
func (s *Stacking) Position(pieces int) tetro.Position {
	position := blocksBoard(s.now().round).Position(pieces)
	if s.clearedFullRows() {
		position.Cells = position.Cells.Cleared()
	}
	return position
}

// Guide is where the fumen that was pasted puts this moment's piece, if anywhere.
func (s *Stacking) Guide() tetro.Piece { return s.now().notes.guide }

// SetPages starts afresh from a fumen, with no garbage waiting. It makes
// a moment of each page, and goes to the first.
func (s *Stacking) SetPages(pages []tetro.Page) {
	s.restore(s.present)
	s.Round.SetTray(0, logic.Tray{})
	first := s.present + 1
	for i := range pages {
		s.place(&pages[i].Position, first)
		move := pages[i].ClearedMove()
		s.now().notes = blocksNotes{guide: move, played: move}
	}
	s.restore(first)
}

// SetEdited goes on from a position that was edited. Its full rows go at once.
func (s *Stacking) SetEdited(position tetro.Position) {
	s.restore(s.present)
	position.Cells = position.Cells.Cleared()
	s.place(&position, s.present+1)
	s.restore(s.present)
}

// place puts a position on the board, and makes it the newest moment.
func (s *Stacking) place(position *tetro.Position, origin int) {
	s.board.SetPosition(position, nil)
	s.Round.Reopen()
	s.add(origin, blocksNotes{})
}

// Game returns a fumen's page for each moment since the field was last set, those that can be redone included.
func (s *Stacking) Game() (pages []tetro.Page) {
	origin := s.now().origin
	first := max(origin, s.present-fumen.MaxPages/2)
	for _, t := range s.history[first:] {
		if t.origin != origin || len(pages) >= fumen.MaxPages {
			continue
		}
		board := blocksBoard(t.round)
		position := board.Position(1 + len(board.Previews()))
		if board.Phase() == tetro.Showing && t.notes.played.Kind != tetro.Empty {
			// The piece was played after the full rows had gone, which takes a page of its own.
			pages = append(pages, tetro.Page{Position: position})
			position.Cells = position.Cells.Cleared()
		}
		pages = append(pages, tetro.Page{Position: position, Move: t.notes.played})
	}
	return pages[:min(len(pages), fumen.MaxPages)]
}

// TakeGarbage puts lines on the tray.
func (s *Stacking) TakeGarbage(lines int32) { s.Round.AddGarbage(0, lines) }

// Step plays one tick. Pieces always fall for a CPU, which could not place a piece that hangs.
func (s *Stacking) Step(out *logic.Events, gravity bool) {
	wanted := gravity && s.Drill == nil
	s.board.SetGravity(wanted || s.setup.People() == 0)
	faults := s.board.Figures().Faults
	s.runner.Step(out)
	s.Hinted = false

	piece, falling := s.board.Falling()
	locked := out.Has(logic.EventLock)
	switch {
	case s.Drill != nil:
		if locked {
			fault := s.board.Figures().Faults > faults
			s.Drill.judge(s.board, piece, fault, out)
		}
	case locked:
		s.dropRedo()
		s.now().notes.played = piece
	case falling && s.Round.Status[0].Pieces != s.now().round.Status[0].Pieces:
		s.add(s.now().origin, blocksNotes{})
	}
}

// ShownOpener returns the entry of Openers with the given number while its ghosts are shown, which is until the first
// clear, and otherwise nil. A custom set of pieces has no openers.
func (s *Stacking) ShownOpener(number uint8) *tetro.Cells {
	_, custom := s.board.Colour(tetro.I)
	if number == 0 || custom || s.Drill != nil || s.board.Lines() > 0 {
		return nil
	}
	return &Openers[number]
}

// Think works for one tick on the hint, which builds the opener with the given number while that is shown.
func (s *Stacking) Think(opener uint8, deadline logic.Deadline) {
	if s.Drill == nil {
		s.hinter.Keep(s.ShownOpener(opener))
		s.Hint, s.Hinted = s.hinter.Step(s.board, s.Round.Tray(0), deadline)
	}
}

// BeginDrill sets the history aside for the exercise in finesse. Undo ends the exercise.
func (s *Stacking) BeginDrill(seed uint64) {
	s.restore(s.present)
	s.Round.SetTray(0, logic.Tray{})
	s.Drill = newDrill(s.board, seed)
	s.Round.Reopen()
}
