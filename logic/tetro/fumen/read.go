package fumen

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/tetro"
)

// Parse reads the one fumen in a text, which must be of version 115. A page's queue is the pieces that its comment
// lists, or else the pieces that are played from there on.
func Parse(text string) ([]tetro.Page, error) {
	d, err := digitsOf(text)
	if err != nil {
		return nil, err
	}
	r := reader{digits: d}
	pages, err := r.pages()
	if err != nil {
		return nil, err
	}

	played := string(r.played)
	for i := range pages {
		if pages[i].Queue == "" {
			start := r.playedBefore[i]
			end := min(start+tetro.MaxQueue, len(played))
			pages[i].Queue = played[start:end]
		}
	}
	return pages, nil
}

// reader reads pages from digits. It holds what each page passes on to the next.
type reader struct {
	digits
	field     field
	unchanged int // pages to come that have no changes to the field
	quiz      quiz

	played       []byte // the letters of the pieces that lock
	playedBefore []int  // for each page, how many pieces locked before it
}

func (r *reader) pages() ([]tetro.Page, error) {
	var pages []tetro.Page
	for len(pages) < MaxPages {
		page, err := r.page()
		if r.err != nil {
			err = cmp.Or(r.checkStop(), r.err)
		}
		if err != nil {
			return nil, logic.Errorf("in.page", "page %d: %w", len(pages)+1, err)
		}

		pages = append(pages, page)
		if r.endsAtGap() {
			return pages, nil
		}
		if r.read == len(r.all) {
			return pages, r.checkStop()
		}
	}
	return nil, logic.Errorf("fumen.many_pages", "the fumen has more than the limit of %d pages", MaxPages)
}

// endsAtGap reports whether the fumen is complete at white space, with no page after that.
func (r *reader) endsAtGap() bool {
	wordFollows, atGap := r.gaps[r.read]
	if !atGap || r.unchanged > 0 {
		return false
	}
	if wordFollows {
		return true
	}
	trial := *r
	_, err := trial.page()
	return err != nil || trial.err != nil
}

func (r *reader) page() (tetro.Page, error) {
	if err := r.readField(); err != nil {
		return tetro.Page{}, err
	}

	a := unpackAction(r.number(actionDigits))
	kind := a.piece.Kind
	if kind != tetro.Empty && !inside(a.piece) {
		return tetro.Page{}, logic.Errorf("fumen.piece_outside", "its piece lies outside the field")
	}

	if a.flags&flagComment != 0 {
		q, err := parseQuiz(r.comment())
		if err != nil {
			return tetro.Page{}, err
		}
		r.quiz = q
	}

	position := tetro.Position{Cells: r.field.cells(), Held: r.quiz.held, Queue: r.quiz.queue}
	r.playedBefore = append(r.playedBefore, len(r.played))
	if a.flags&flagNoLock == 0 {
		r.field.turnPage(a.piece, a.flags)
		if kind != tetro.Empty {
			r.quiz.play(kind)
			r.played = append(r.played, kind.Letter()...)
		}
	}
	return tetro.Page{Position: position, Move: a.piece}, nil
}

// readField reads a page's changes to the field, as runs of cells whose numbers change by the same amount.
func (r *reader) readField() error {
	if r.unchanged > 0 {
		r.unchanged--
		return nil
	}

	at := 0
	for at < fieldCells && r.err == nil {
		n := r.number(runDigits)
		change := int8(n/fieldCells - noChange)
		length := n%fieldCells + 1
		if at+length > fieldCells {
			return logic.Errorf("fumen.many_cells", "its field has too many cells")
		}

		for range length {
			r.field[at] += change
			if r.field[at] < 0 || int(r.field[at]) >= len(cellByNumber) {
				return logic.Errorf("fumen.bad_colour", "its field has a cell of no colour")
			}
			at++
		}
		if change == 0 && length == fieldCells {
			r.unchanged = r.number(repeatDigits)
		}
	}
	return r.err
}

// comment reads a page's comment. It unescapes only the signs that a quiz uses.
func (r *reader) comment() string {
	length := r.number(lengthDigits)
	var text []byte
	for len(text) < length && r.err == nil {
		n := r.number(lettersDigits)
		for range lettersPerGroup {
			text = append(text, byte(' '+n%commentBase))
			n /= commentBase
		}
	}
	text = text[:min(length, len(text))]
	return quizUnescaper.Replace(string(text))
}
