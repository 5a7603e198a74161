package app

import (
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
	"rensa/logic/text"
)

func (s *seats) copyLink(link string) { s.copyText(link, text.Copied) }

func (s *seats) copyText(clip string, done *text.Phrase) {
	if !s.sh.failed(text.BadClipboard, s.desktop.SetClipboard(clip)) {
		s.sh.notify(done)
	}
}

func pasted(desktop Desktop) (puyo.Position, error) {
	clip, err := desktop.Clipboard()
	if err != nil {
		return puyo.Position{}, err
	}
	return notation.ParsePosition(clip)
}

// pastedPuzzle says why, if the clipboard holds none.
func (s *seats) pastedPuzzle() (p *puzzle.Puzzle, found bool) {
	position, err := pasted(s.desktop)
	if err == nil {
		p, err = puzzle.From(position)
	}
	return p, !s.sh.failed(text.BadClipboard, err)
}

func (s *seats) copyFumen(pages ...tetro.Page) { s.copyText(fumen.Encode(pages...), text.FumenCopied) }

// pastedFumen says why, if the clipboard holds none that the rules can play.
func (s *seats) pastedFumen(rules *match.Rules) (pages []tetro.Page, found bool) {
	clip, err := s.desktop.Clipboard()
	if err == nil && rules.Tetro.Pieces.Custom() {
		err = match.ErrCustomPieces
	} else if err == nil {
		pages, err = fumen.Parse(clip)
	}
	return pages, !s.sh.failed(text.BadClipboard, err)
}
