package training

import (
	"rensa/logic"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

// Stacking is one stay in training with Blocks.
type Stacking struct {
	timeline[blocksNotes]
	Hint   tetro.Piece
	Hinted bool
	Drill  *Drill // while finesse is drilled

	board  *tetro.Board
	hinter *tetrobot.Hint
}

// blocksNotes are what a moment has besides its round.
type blocksNotes struct {
	guide  tetro.Piece // that its page of a fumen plays, if any
	played tetro.Piece // on the way to the next moment, if any
}

// NewStacking returns a stay at its first piece, with the pages that the set-up has.
func NewStacking(setup *match.Setup, seed uint64, newRunner NewRunner) *Stacking {
	t := newTimeline[blocksNotes](setup, seed, newRunner)
	s := &Stacking{timeline: t, board: blocksBoard(t.Round), hinter: tetrobot.NewHint()}
	s.Round.Step(match.Pads{}, nil)
	if setup.Pages != nil && len(*setup.Pages) > 1 {
		s.SetPages(*setup.Pages)
		return s
	}
	if s.add(0, blocksNotes{}); setup.Pages != nil {
		s.now().notes.guide = (*setup.Pages)[0].Move
	}
	s.restore(0)
	return s
}

func blocksBoard(round *match.Round) *tetro.Board {
	board, _ := round.Board[0].(*tetro.Board) // a Stacking is for no other game
	return board
}

func (s *Stacking) restore(at int) (done bool) {
	if done = s.goTo(at); done {
		s.Drill, s.Hinted = nil, false
	}
	return done
}

// Stuck reports whether no piece can be played until something is undone or edited.
func (s *Stacking) Stuck() bool { return s.board.Phase() == tetro.Over }

// Undo takes back the piece that has locked, or else the one before.
func (s *Stacking) Undo() (done bool) {
	if s.Drill != nil || s.board.Status().Pieces != s.now().round.Board[0].Status().Pieces {
		return s.restore(s.at)
	}
	return s.restore(s.at - 1)
}

// Redo goes on to the next moment, or the next page of a fumen.
func (s *Stacking) Redo() (done bool) { return s.restore(s.at + 1) }

// SamePieces goes back to where the field was last set.
func (s *Stacking) SamePieces() (done bool) { return s.restore(s.now().origin) }

// NewPieces starts afresh from the field that was last set.
func (s *Stacking) NewPieces(seed uint64) {
	position := tetro.Position{Cells: blocksBoard(s.start()).Position(0).Cells}
	setup := *s.setup
	setup.Stack = tetro.Position{}
	s.Round.CopyFrom(match.NewRound(&setup, seed))
	s.Round.Step(match.Pads{}, nil)
	s.lay(&position, s.at+1)
	s.restore(s.at)
}

// Position is that of the present moment, with at least so many pieces.
func (s *Stacking) Position(pieces int) tetro.Position {
	return blocksBoard(s.now().round).Position(pieces)
}

// Guide is where the fumen that was pasted puts this moment's piece, if anywhere.
func (s *Stacking) Guide() tetro.Piece { return s.now().notes.guide }

// SetPages makes a moment of each, and goes to the first.
func (s *Stacking) SetPages(pages []tetro.Page) {
	s.restore(s.at)
	first := s.at + 1
	for i := range pages {
		s.lay(&pages[i].Position, first)
		s.now().notes.guide, s.now().notes.played = pages[i].Move, pages[i].Move
	}
	s.restore(first)
}

func (s *Stacking) lay(position *tetro.Position, origin int) {
	s.board.SetPosition(position, nil)
	s.Round.Reopen()
	s.add(origin, blocksNotes{})
}

// Game is the moments since the field was last set, and any that can be redone, with the pieces in sight.
func (s *Stacking) Game() (pages []tetro.Page) {
	origin := s.now().origin
	for _, t := range s.history[max(origin, s.at-tetro.MaxPages/2):] {
		if t.origin == origin && len(pages) < tetro.MaxPages {
			board := blocksBoard(t.round)
			pages = append(pages, tetro.Page{Position: board.Position(1 + len(board.Previews())), Move: t.notes.played})
		}
	}
	return pages
}

// TakeGarbage puts lines on the tray.
func (s *Stacking) TakeGarbage(lines int32) { s.Round.AddGarbage(0, lines) }

// Step plays one tick. Only a person can place a piece that never falls.
func (s *Stacking) Step(out *logic.Events, gravity bool) {
	s.board.SetGravity(gravity && s.Drill == nil || s.setup.People() == 0)
	faults := s.board.Figures().Faults
	s.runner.Step(out)
	s.Hinted = false
	piece, falling := s.board.Falling()
	switch locked := out.Has(logic.EventLock); {
	case s.Drill != nil:
		if locked {
			s.Drill.judge(s.board, piece, s.board.Figures().Faults > faults, out)
		}
	case locked:
		s.branch()
		s.now().notes.played = piece
	case falling && s.Round.Status[0].Pieces != s.now().round.Status[0].Pieces:
		s.add(s.now().origin, blocksNotes{})
	}
}

// Think works a tick longer on the hint.
func (s *Stacking) Think(deadline logic.Deadline) {
	if s.Drill == nil {
		s.Hint, s.Hinted = s.hinter.Step(s.board, s.Round.Tray(0), deadline)
	}
}

// BeginDrill sets the history aside for a drill of finesse. Undo ends that.
func (s *Stacking) BeginDrill(seed uint64) {
	s.restore(s.at)
	s.Round.SetTray(0, logic.Tray{})
	s.Drill = newDrill(s.board, seed)
	s.Round.Reopen()
}
