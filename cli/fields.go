package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/tetro/fumen"
	"rensa/platform/store"
)

// standardInput is the name that stands for standard input where a file is expected.
const standardInput = "-"

// fieldVisitor is given each field of a source. Its error ends the reading.
type fieldVisitor func(puyo.Position) error

// eachField visits the fields of a file, a web link or standard input, as they are read. A source without any field is
// an error.
func (c *invocation) eachField(source string, visit fieldVisitor) error {
	if notation.IsLink(source) {
		return visitLinks(source, visit)
	}
	from, name, err := c.open(source)
	if err != nil {
		return err
	}
	return errors.Join(visitFields(name, from, visit), from.Close())
}

// open returns a file or standard input, and its name for an error.
func (c *invocation) open(source string) (from io.ReadCloser, name string, err error) {
	if source == standardInput {
		return io.NopCloser(c.Stdin), "standard input", nil
	}
	from, err = store.OpenFile(source)
	return from, source, err
}

func visitLinks(text string, visit fieldVisitor) error {
	positions, err := notation.ParseLinks(text)
	if err != nil {
		return err
	}
	for _, position := range positions {
		if err := visit(position); err != nil {
			return err
		}
	}
	return nil
}

func visitFields(name string, text io.Reader, visit fieldVisitor) error {
	fields := notation.NewReader(store.DecodeText(text))
	for count := 0; ; count++ {
		position, err := fields.Next()
		switch {
		case errors.Is(err, io.EOF) && count > 0:
			return nil
		case errors.Is(err, io.EOF):
			return fmt.Errorf("%s holds no field: write a link, or rows of six letters such as RRGGBY", name)
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := visit(position); err != nil {
			return err
		}
	}
}

// startFrom reads a starting field into a set-up: a fumen, or a source with one field for Rensa.
func (c *invocation) startFrom(setup *match.Setup, source string) error {
	if fumen.Contains(source) {
		return startFromFumen(setup, "--field", source)
	}
	if notation.IsLink(source) || !setup.HasBoard(match.Tetro) {
		return c.eachField(source, startFromField(setup, source))
	}

	// A board plays Blocks, so the text may be a fumen or a field. It is read whole in order to tell which.
	text, name, err := c.readText(source, fumen.MaxBytes+1)
	switch {
	case err != nil:
		return err
	case fumen.Contains(text):
		return startFromFumen(setup, name, text)
	case !setup.HasBoard(match.Puyo):
		return usageError{fmt.Errorf("%s holds no fumen, which begins with v115@; any other field is for puyo only", name)}
	case len(text) > fumen.MaxBytes:
		return fmt.Errorf("%s is larger than the limit of %d MB", name, fumen.MaxBytes>>20)
	}
	return visitFields(name, strings.NewReader(text), startFromField(setup, name))
}

// startFromField returns a visitor that starts a set-up from the first field of a source, and refuses a second.
func startFromField(setup *match.Setup, name string) fieldVisitor {
	found := false
	return func(position puyo.Position) error {
		if found {
			return fmt.Errorf("%s holds more than one field, and a board starts from one", name)
		}
		found = true
		setup.StartFrom(position)
		return nil
	}
}

func startFromFumen(setup *match.Setup, name, text string) error {
	pages, err := fumen.Parse(text)
	if err != nil {
		return usageError{fmt.Errorf("%s: %w", name, err)}
	}
	setup.StartFromPages(pages)
	return nil
}

// readText reads up to limit bytes of a file or standard input.
func (c *invocation) readText(source string, limit int64) (text, name string, err error) {
	from, name, err := c.open(source)
	if err != nil {
		return "", name, err
	}
	data, err := io.ReadAll(io.LimitReader(store.DecodeText(from), limit))
	return string(data), name, errors.Join(err, from.Close())
}
