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

// PastedPuzzle reads a puzzle from the clipboard. If there is none, it tells the user why.
func PastedPuzzle(s *seating.Seats) (p *puzzle.Puzzle, found bool) {
	position, err := Pasted(s.Desktop)
	if err == nil {
		p, err = puzzle.From(position)
	}
	failed := s.Shell.Failed(text.BadClipboard, err)
	return p, !failed
}

// CopyFumen puts pages of Blocks on the clipboard, and says so. It writes them as a fumen, the text
// in which players of such games share fields.
func CopyFumen(s *seating.Seats, pages ...tetro.Page) {
	widgets.CopyText(s, fumen.Encode(pages...), text.FumenCopied)
}

// PastedFumen reads pages of Blocks from the clipboard. If there are none that the rules can play,
// it tells the user why.
func PastedFumen(s *seating.Seats, rules *match.Rules) (pages []tetro.Page, found bool) {
	pages, err := readFumen(s.Desktop, rules)
	failed := s.Shell.Failed(text.BadClipboard, err)
	return pages, !failed
}

func readFumen(desktop system.Desktop, rules *match.Rules) ([]tetro.Page, error) {
	clip, err := desktop.Clipboard()
	if err != nil {
		return nil, err
	}
	if rules.Tetro.Pieces.Custom() {
		return nil, match.ErrCustomPieces
	}
	return fumen.Parse(clip)
}
