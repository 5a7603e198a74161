package editor

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/system"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
	"rensa/logic/text"
)

// CopyLink puts a link on the clipboard, and says so.
func CopyLink(s *seating.Seats, link string) { widgets.CopyText(s, link, text.Copied) }

// Pasted reads a position from the clipboard.
func Pasted(desktop system.Desktop) (puyo.Position, error) {
	clip, err := desktop.Clipboard()
	if err != nil {
		return puyo.Position{}, err
	}
	return notation.ParsePosition(clip)
}

// PastedPuzzle says why, if the clipboard holds none.
func PastedPuzzle(s *seating.Seats) (p *puzzle.Puzzle, found bool) {
	position, err := Pasted(s.Desktop)
	if err == nil {
		p, err = puzzle.From(position)
	}
	return p, !s.Shell.Failed(text.BadClipboard, err)
}

// CopyFumen puts pages of Blocks on the clipboard as a fumen, and says so.
func CopyFumen(s *seating.Seats, pages ...tetro.Page) {
	widgets.CopyText(s, fumen.Encode(pages...), text.FumenCopied)
}

// PastedFumen says why, if the clipboard holds none that the rules can play.
func PastedFumen(s *seating.Seats, rules *match.Rules) (pages []tetro.Page, found bool) {
	clip, err := s.Desktop.Clipboard()
	if err == nil && rules.Tetro.Pieces.Custom() {
		err = match.ErrCustomPieces
	} else if err == nil {
		pages, err = fumen.Parse(clip)
	}
	return pages, !s.Shell.Failed(text.BadClipboard, err)
}
