package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// stairs fire a 4-chain with a red in the first column.
var stairs = []string{".BGY..", ".RBGY.", ".RBGY.", ".RBGY."}

// play makes the turns of moves such as RY1 for upright in the first column. A ! before one has garbage due.
func play(t *testing.T, rows []string, garbage int32, moves ...string) (ts turns) {
	field, err := puyo.ParseRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	rules, idle := puyo.Tsu(), puyo.Colours{puyo.Purple, puyo.Purple}
	for i, move := range moves {
		move, attacked := strings.CutPrefix(move, "!")
		now := turn{seen: puyo.VisibleState{Rules: &rules, Field: field, Pieces: int32(i), Next: [2]puyo.Colours{idle, idle}}, held: heldLinks(&field, &rules), locked: true}
		now.played = puyo.Piece{X: int8(move[2] - '1'), Colours: puyo.Colours{puyo.CellOf(rune(move[0])), puyo.CellOf(rune(move[1]))}}
		o := now.try(now.played.Move())
		field, now.links, now.allClear = o.after, o.chain.Links, o.after == (puyo.Field{})
		if attacked {
			now.tray, now.cancelled, now.fallen = logic.Tray{Due: garbage}, min(o.attack, garbage), max(garbage-o.attack, 0)
			for i := range int(now.fallen) {
				field.Drop(i%puyo.Width, puyo.Garbage)
			}
		}
		ts = append(ts, now)
	}
	return ts
}

func TestEachKindOfMoment(t *testing.T) {
	tower := slices.Repeat([]string{"..O..."}, 10)
	for _, c := range []struct {
		rows    []string
		garbage int32
		moves   []string
		lost    bool
		want    string
	}{
		{stairs, 0, []string{"PY1", "GP1", "PP6"}, false, "2 cut: You held a 4-chain, and "},
		{stairs, 0, []string{"PP6", "RP1"}, false, "2 best_chain: Well built: this fired a 4-chain"},
		{stairs, 0, []string{"RP6", "PP6"}, true, "1 unfired: This pair could have fired a 4-chain"},
		{stairs, 0, []string{"RP6", "RP1"}, true, "2 best_chain"},
		{stairs, 30, []string{"!RP6", "PP6"}, false, "1 uncancelled: Garbage was waiting, and then fell. A 4-chain was ready, and would have cancelled 30"},
		{stairs, 30, []string{"!PP6", "PP6"}, false, ""},
		{stairs, 30, []string{"!RP1"}, false, "1 cancelled: Well answered: this 4-chain cancelled 30"},
		{tower, 0, []string{"RP3"}, true, "1 top_out"},
		{tower, 30, []string{"!RP3"}, true, ""},
		{[]string{"RR...."}, 0, []string{"RR1"}, false, "1 all_clear"},
	} {
		var told []string
		for _, m := range play(t, c.rows, c.garbage, c.moves...).moments(c.lost) {
			told = append(told, fmt.Sprintf("%d %s: %s", m.Piece, m.Kind, m.Explain(text.English)))
			if m.Kind == Unfired || m.Kind == Uncancelled {
				better := m.Field
				better.Place(m.Better)
				if better.Resolve(&puyo.Scoring{}).Links != m.Links {
					t.Errorf("%v: the better move, %+v, does not fire it", c.moves, m.Better)
				}
			}
		}
		if got := strings.Join(told, "\n"); len(told) != min(len(c.want), 1) || !strings.HasPrefix(got, c.want) {
			t.Errorf("%v: told\n%s\nwant %s", c.moves, got, c.want)
		}
	}
}
