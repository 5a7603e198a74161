package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
	"rensa/platform/store"
)

// standardInput stands for it where a file is expected.
const standardInput = "-"

// eachField visits the fields of a file, a link or standard input, as they are
// read. To find none is an error.
func (c *call) eachField(source string, visit func(puyo.Position) error) error {
	if puyo.IsLink(source) {
		return visitLinks(source, visit)
	}
	from, name, err := c.open(source)
	if err != nil {
		return err
	}
	return errors.Join(visitFields(name, from, visit), from.Close())
}

// open returns a file or standard input, and its name for an error.
func (c *call) open(source string) (from io.ReadCloser, name string, err error) {
	if source == standardInput {
		return io.NopCloser(c.Stdin), "standard input", nil
	}
	from, err = store.OpenFile(source)
	return from, source, err
}

func visitLinks(text string, visit func(puyo.Position) error) error {
	positions, err := puyo.ParseLinks(text)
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

func visitFields(name string, text io.Reader, visit func(puyo.Position) error) error {
	fields := puyo.NewReader(store.DecodeText(text))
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

// readPosition reads a source that must hold exactly one field.
func (c *call) readPosition(source string) (position puyo.Position, err error) {
	found := false
	err = c.eachField(source, func(next puyo.Position) error {
		if found {
			return fmt.Errorf("%s holds more than one field, and a board starts from one", source)
		}
		position, found = next, true
		return nil
	})
	return position, err
}

// startFrom reads a starting field into a set-up: a fumen, or a source with one field for Rensa.
func (c *call) startFrom(setup *match.Setup, source string) error {
	text, name := source, "--field"
	if !tetro.IsFumen(source) {
		if puyo.IsLink(source) || slices.ContainsFunc(setup.Playing(), func(s match.Seat) bool { return s.Rules.Game != match.Tetro }) {
			position, err := c.readPosition(source)
			setup.StartFrom(position)
			return err
		}
		var err error
		if text, name, err = c.readText(source, tetro.MaxFumenBytes+1); err != nil {
			return err
		} else if !tetro.IsFumen(text) {
			return usageError{fmt.Errorf("%s holds no fumen, which begins with v115@; any other field is for puyo only", name)}
		}
	}
	pages, err := tetro.ParseFumen(text)
	if err != nil {
		return usageError{fmt.Errorf("%s: %w", name, err)}
	}
	setup.StartFromPages(pages)
	return nil
}

// readText reads up to so many bytes of a file or standard input.
func (c *call) readText(source string, limit int64) (text, name string, err error) {
	from, name, err := c.open(source)
	if err != nil {
		return "", name, err
	}
	data, err := io.ReadAll(io.LimitReader(store.DecodeText(from), limit))
	return string(data), name, errors.Join(err, from.Close())
}
