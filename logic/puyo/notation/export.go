package notation

import (
	"fmt"
	"slices"
	"strings"

	"rensa/logic/puyo"
)

// FieldURL returns the field as a puyop link.
func FieldURL(f puyo.Field) string { return "https://www.puyop.com/s/" + twoCellCode(f, puyopAlphabet) }

func twoCellCode(f puyo.Field, alphabet string) string {
	var code []byte
	for _, row := range f.Rows() {
		for x := 0; x < puyo.Width; x += 2 {
			code = append(code, alphabet[8*strings.IndexByte(digitCells, row[x])+strings.IndexByte(digitCells, row[x+1])])
		}
	}
	return strings.TrimLeft(string(code), "0")
}

// IPSURL returns the position as an ishikawapuyo link. It reports false if garbage falls
// in a way that such a link cannot hold.
func IPSURL(p puyo.Position) (link string, fits bool) {
	const mostRows = 4
	code := twoCellCode(p.Field, ipsAlphabet) + "_"
	for _, step := range p.Steps {
		a, b := 2*int(step.Pair[0]-puyo.Red)+12*int(step.Pair[1]-puyo.Red), 1
		if step.IsGarbage() {
			rows := min(int(slices.Min(step.Garbage[:])), mostRows)
			if a, b = 2*puyo.MaxColours+12*rows, 0; int(slices.Max(step.Garbage[:])) > rows+1 {
				return "", false
			}
			for _, count := range step.Garbage {
				b = 2*b + int(count) - rows
			}
		} else if step.Placed {
			b = 2*int(step.X) + 12*int(step.Facing)
		}
		code += string([]byte{ipsAlphabet[a], ipsAlphabet[b]})
	}
	if p.Goal == "" {
		return "https://ishikawapuyo.net/simu/ps.html?" + code, true
	}
	return "https://ishikawapuyo.net/simu/pn.html?" + code + "__" + p.Goal, true
}

// Pon2URL returns the position as a Pon!通 link, which can hold any.
func Pon2URL(p puyo.Position) string {
	var steps strings.Builder
	for _, step := range p.Steps {
		if step.IsGarbage() {
			steps.WriteString(strings.NewReplacer("[", "o", "]", "o", " ", "_").Replace(fmt.Sprint(step.Garbage)))
			continue
		}
		steps.WriteString(strings.ToLower(step.Pair.String()))
		if column := byte('1' + step.X); step.Placed {
			steps.Write([]byte{column, [...]byte{'N', column + 1, 'S', column - 1}[step.Facing]})
		}
	}
	cells := strings.TrimLeft(strings.ToLower(strings.Join(p.Field.Rows(), "")), ".")
	return "https://24ik.github.io/pon2/stable/studio/?field=0_" + cells + "&steps=" + steps.String() + "&goal=" + p.Goal
}

// URL returns a position without a goal as a link of the better known of those sites that can hold it.
func URL(p puyo.Position) string {
	if link, fits := IPSURL(p); fits {
		return link
	}
	return Pon2URL(p)
}
