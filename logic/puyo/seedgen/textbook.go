package main

import (
	_ "embed" // for the textbook
	"fmt"
	"strings"
)

// textbookText has pictures of the chains that people learn first, each under the name of its family. The letters are
// the links in the order in which they pop.
//
//go:embed textbook.txt
var textbookText string

// form is one picture of the textbook.
type form struct {
	family string
	links  []group // where each link lies when it pops, the first link first
}

// joint is how one link sets off the next: the two groups as they pop, moved so that the first has its corner at 0, 0.
type joint struct{ first, second group }

func jointOf(first, second group) joint {
	corner := first.corner()
	return joint{first.moved(-corner.x, -corner.y), second.moved(-corner.x, -corner.y)}
}

// textbook is what the generator knows of how people build.
type textbook struct {
	forms  []form
	joints map[joint]bool // all those of the forms and of their mirror images
}

func readTextbook() (*textbook, error) {
	book := &textbook{joints: map[joint]bool{}}
	for paragraph := range strings.SplitSeq(textbookText, "\n\n") {
		lines := strings.Fields(paragraph)
		links, err := readLinks(lines[1:])
		if err != nil {
			return nil, fmt.Errorf("%w in\n%s", err, paragraph)
		}

		book.forms = append(book.forms, form{lines[0], links})
		for i := range len(links) - 1 {
			book.joints[jointOf(links[i], links[i+1])] = true
			book.joints[jointOf(links[i].mirrored(), links[i+1].mirrored())] = true
		}
	}
	return book, nil
}

// readLinks plays a picture's chain, and returns where each link lies when it pops.
func readLinks(rows []string) ([]group, error) {
	var links []group
	for letter := byte('a'); ; letter++ {
		spots := spotsOf(rows, letter)
		if len(spots) == 0 {
			return links, nil
		}
		if len(spots) != len(group{}) {
			return nil, fmt.Errorf("link %c has %d puyos", letter, len(spots))
		}

		link := group(spots)
		for _, earlier := range links {
			if link.parts() == 1 {
				return nil, fmt.Errorf("link %c pops too soon", letter)
			}
			link = link.fallenAfter(earlier)
		}
		if link.parts() != 1 {
			return nil, fmt.Errorf("link %c does not pop", letter)
		}
		links = append(links, link)
	}
}

// spotsOf finds a letter in rows that are listed from the top down.
func spotsOf(rows []string, letter byte) []spot {
	var spots []spot
	for x := range len(rows[0]) {
		for y := range rows {
			if rows[len(rows)-1-y][x] == letter {
				spots = append(spots, spot{int8(x), int8(y)})
			}
		}
	}
	return spots
}

// family returns the forms that have a name.
func (book *textbook) family(name string) []form {
	var forms []form
	for _, f := range book.forms {
		if f.family == name {
			forms = append(forms, f)
		}
	}
	return forms
}
