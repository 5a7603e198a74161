package fumen

import (
	"cmp"
	"regexp"
	"strings"

	"rensa/logic"
	"rensa/logic/tetro"
)

// Parse reads the one fumen in a text, which must be of version 115. A page's queue
// is that of its quiz, or else the pieces that are played from there on.
func Parse(text string) ([]tetro.Page, error) {
	d, err := fumenDigitsOf(text)
	if err != nil {
		return nil, err
	}
	r := fumenReader{digits: d}
	pages, err := r.pages()
	if err != nil {
		return nil, err
	}
	played := string(r.played)
	for i := range pages {
		if pages[i].Queue == "" {
			pages[i].Queue = played[r.playedBefore[i]:min(r.playedBefore[i]+tetro.MaxQueue, len(played))]
		}
	}
	return pages, nil
}

type fumenReader struct {
	digits
	sheet     sheet
	unchanged int // pages to come that leave the field out
	quiz      quiz

	played       []byte // the letters of the pieces that lock
	playedBefore []int  // how many of them before each page
}

func (r *fumenReader) pages() ([]tetro.Page, error) {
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
func (r *fumenReader) endsAtGap() bool {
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

func (r *fumenReader) page() (page tetro.Page, err error) {
	if r.unchanged > 0 {
		r.unchanged--
	} else if err := r.field(); err != nil {
		return page, err
	}
	n := r.number(3)
	kind, state, place, flags := fumenKinds[n%8], fumenStates[n/8%tetro.States], n/32%fumenCells, n/32/fumenCells
	if kind != tetro.Empty {
		at := anchor(kind, state)
		page.Move = tetro.Piece{Kind: kind, State: state, X: int8(place%tetro.Width) - at.x, Y: int8(tetro.PositionRows-1-place/tetro.Width) - at.y}
		if !inside(page.Move) {
			return page, logic.Errorf("fumen.piece_outside", "its piece lies outside the field")
		}
	}
	if flags&commented != 0 {
		if r.quiz, err = parseQuiz(r.comment()); err != nil {
			return page, err
		}
	}
	page.Position = tetro.Position{Cells: r.sheet.cells(), Held: r.quiz.held, Queue: r.quiz.queue}
	r.playedBefore = append(r.playedBefore, len(r.played))
	if flags&floats == 0 {
		r.sheet.turnPage(page.Move, flags)
		if kind != tetro.Empty {
			r.quiz.play(kind)
			r.played = append(r.played, kind.Letter()...)
		}
	}
	return page, nil
}

// field reads runs of cells that differ alike from those of the page before.
func (r *fumenReader) field() error {
	for at := 0; at < fumenCells && r.err == nil; {
		n := r.number(2)
		change, run := int8(n/fumenCells-noChange), n%fumenCells+1
		if at+run > fumenCells {
			return logic.Errorf("fumen.many_cells", "its field has too many cells")
		}
		for end := at + run; at < end; at++ {
			if r.sheet[at] += change; r.sheet[at] < 0 || int(r.sheet[at]) >= len(fumenKinds) {
				return logic.Errorf("fumen.bad_colour", "its field has a cell of no colour")
			}
		}
		if change == 0 && run == fumenCells {
			r.unchanged = r.number(1)
		}
	}
	return r.err
}

// comment is as JavaScript's escape leaves it.
func (r *fumenReader) comment() string {
	length := r.number(2)
	var text []byte
	for len(text) < length && r.err == nil {
		for n, i := r.number(5), 0; i < 4; n, i = n/commentBase, i+1 {
			text = append(text, byte(' '+n%commentBase))
		}
	}
	return quizUnescaper.Replace(string(text[:min(length, len(text))]))
}

var (
	quizUnescaper = strings.NewReplacer("%23", "#", "%3D", "=", "%5B", "[", "%5D", "]", "%28", "(", "%29", ")", "%3B", ";", "%20", " ")
	quizForm      = regexp.MustCompile(`(?i)^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)(?:;(.*))?`)
)

// parseQuiz returns no pieces for a comment that is no quiz.
func parseQuiz(comment string) (q quiz, err error) {
	if !strings.HasPrefix(comment, "#Q=") {
		return q, nil
	}
	parts := quizForm.FindStringSubmatch(strings.Join(strings.Fields(comment), ""))
	if parts == nil {
		return q, logic.Errorf("fumen.bad_quiz", "its quiz is not written as #Q=[T](I)OSZ, with the letters IOTSZJL")
	} else if len(parts[2]+parts[3]) > tetro.MaxQueue {
		return q, logic.Errorf("fumen.long_quiz", "its quiz has more than the limit of %d pieces", tetro.MaxQueue)
	}
	return quiz{tetro.CellOf(strings.ToUpper(parts[1] + ".")[0]), strings.ToUpper(parts[2] + parts[3]), parts[4]}, nil
}
