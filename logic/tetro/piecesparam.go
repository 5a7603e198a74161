package tetro

import (
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rensa/logic"
)

// This file reads and writes the set of pieces as a value of a rules file.

// standardSet is the word that stands for the seven standard pieces.
const standardSet = "standard"

func (p *PieceSet) param() logic.Param {
	return logic.Param{
		Key:  "pieces",
		Help: fmt.Sprintf("%q, or up to %d tables of name, rows and colour", standardSet, maxPieces),
		Get:  p.value,
		Set: func(v logic.Value) error {
			set, err := readPieces(v)
			if err == nil {
				*p = set
			}
			return err
		},
	}
}

func (p *PieceSet) value() logic.Value {
	if !p.custom {
		return logic.Text(standardSet)
	}
	pieces := make([]logic.Value, p.count)
	for i := range pieces {
		pieces[i] = p.kinds[i].value()
	}
	return logic.List(pieces...)
}

func (k *pieceKind) value() logic.Value {
	var rows []logic.Value
	for _, row := range k.box.picture() {
		rows = append(rows, logic.Text(row))
	}
	return logic.Table(map[string]logic.Value{
		"name":   logic.Text(strings.TrimRight(string(k.name[:]), "\x00")),
		"rows":   logic.List(rows...),
		"colour": logic.Text(fmt.Sprintf("#%02x%02x%02x", k.colour.R, k.colour.G, k.colour.B)),
	})
}

func readPieces(v logic.Value) (PieceSet, error) {
	set := PieceSet{custom: true}
	switch {
	case v.Kind == logic.TextValue && strings.EqualFold(strings.TrimSpace(v.Text), standardSet):
		return standardPieces(), nil
	case v.Kind != logic.ListValue:
		return set, logic.Errorf("pieces.bad_set", "must be %q or a list of tables with name, rows and colour",
			standardSet)
	case len(v.List) == 0:
		return set, logic.Errorf("pieces.none", "the set is empty: it needs at least one piece")
	case len(v.List) > maxPieces:
		return set, logic.Errorf("pieces.too_many", "the set has %d pieces: the most is %d", len(v.List), maxPieces)
	}

	for i, piece := range v.List {
		name, fits := logic.FitName(piece.Table["name"].Text, maxName)
		if name == "" || !fits || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
			return set, logic.Errorf("pieces.bad_name",
				"piece %d must be a table with a printable name of 1 to %d characters", i+1, maxName)
		}
		if err := set.read(name, piece.Table); err != nil {
			return set, logic.Errorf("in.piece", "piece %q %w", name, err)
		}
	}
	return set, nil
}

// read adds one piece. Its error reads well after the piece's name.
func (p *PieceSet) read(name string, piece map[string]logic.Value) error {
	for _, key := range slices.Sorted(maps.Keys(piece)) {
		if key != "name" && key != "rows" && key != "colour" {
			return logic.Errorf("pieces.unknown_key", "has the unknown key %q: a piece has name, rows and colour", key)
		}
	}

	picture, err := readPicture(piece["rows"])
	if err != nil {
		return err
	}

	digits, marked := strings.CutPrefix(piece["colour"].Text, "#")
	rgb, err := hex.DecodeString(digits)
	if !marked || err != nil || len(rgb) != 3 {
		return logic.Errorf("pieces.no_colour", `needs a colour written "#rrggbb"`)
	}
	p.add(name, Colour{rgb[0], rgb[1], rgb[2]}, picture...)
	return nil
}

// readPicture checks the rows of one piece, and returns them.
func readPicture(rows logic.Value) ([]string, error) {
	unreadable := func(row logic.Value) bool {
		return row.Kind != logic.TextValue || strings.Trim(row.Text, "#.") != ""
	}
	if rows.Kind != logic.ListValue || slices.ContainsFunc(rows.List, unreadable) {
		return nil, logic.Errorf("pieces.no_rows", `needs rows: a list of strings of "#" and "."`)
	}

	picture := make([]string, len(rows.List))
	for i, row := range rows.List {
		picture[i] = row.Text
		if len(row.Text) != len(picture[0]) {
			return nil, logic.Errorf("pieces.ragged", "is ragged: row %d is %d wide and row 1 is %d",
				i+1, len(row.Text), len(picture[0]))
		}
	}

	if !strings.Contains(strings.Join(picture, ""), "#") {
		return nil, logic.Errorf("pieces.empty", `is empty: it needs at least one "#"`)
	}
	if width, height := len(picture[0]), len(picture); max(width, height) > MaxBox {
		return nil, logic.Errorf("pieces.too_large", "is too large: %d x %d, and the most is %d x %d",
			width, height, MaxBox, MaxBox)
	}
	return picture, nil
}
