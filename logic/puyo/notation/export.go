package notation

import (
	"slices"
	"strconv"
	"strings"

	"rensa/logic/puyo"
)

// FieldURL returns the field as a puyop link.
func FieldURL(f puyo.Field) string { return "https://www.puyop.com/s/" + twoCellCode(f, puyopAlphabet) }

// twoCellCode writes a field with one character for each two cells.
func twoCellCode(f puyo.Field, alphabet string) string {
	var code []byte
	for _, row := range f.Rows() {
		for x := 0; x < puyo.Width; x += 2 {
			left := strings.IndexByte(digitCells, row[x])
			right := strings.IndexByte(digitCells, row[x+1])
			code = append(code, alphabet[8*left+right])
		}
	}
	return strings.TrimLeft(string(code), "0")
}

// IPSURL returns the position as an ishikawapuyo link. It reports false if garbage falls
// in a way that such a link cannot hold.
func IPSURL(p puyo.Position) (link string, fits bool) {
	code := twoCellCode(p.Field, ipsAlphabet) + "_"
	for _, step := range p.Steps {
		a, b, ok := ipsValues(step)
		if !ok {
			return "", false
		}
		code += string([]byte{ipsAlphabet[a], ipsAlphabet[b]})
	}

	if p.Goal == "" {
		return "https://ishikawapuyo.net/simu/ps.html?" + code, true
	}
	return "https://ishikawapuyo.net/simu/pn.html?" + code + "__" + p.Goal, true
}

// ipsValues returns the values of the two characters of a step. It is the reverse of ipsStep.
// It reports false for garbage that two characters cannot describe.
func ipsValues(step puyo.Step) (a, b int, fits bool) {
	if !step.IsGarbage() {
		pivot := int(step.Pair[0] - puyo.Red)
		partner := int(step.Pair[1] - puyo.Red)
		a = 2*pivot + 12*partner
		if !step.Placed {
			return a, 1, true
		}
		return a, 2*int(step.X) + 12*int(step.Facing), true
	}

	// Garbage is some full rows, and a bit for each column that gets one more.
	const mostRows = 4
	rows := min(int(slices.Min(step.Garbage[:])), mostRows)
	if int(slices.Max(step.Garbage[:])) > rows+1 {
		return 0, 0, false
	}
	for _, count := range step.Garbage {
		b = 2*b + int(count) - rows
	}
	return 2*ipsGarbage + 12*rows, b, true
}

// Pon2URL returns the position as a link to the simulator Pon!通, which can hold any position.
func Pon2URL(p puyo.Position) string {
	var steps strings.Builder
	for _, step := range p.Steps {
		steps.WriteString(pon2Code(step))
	}

	cells := strings.ToLower(strings.Join(p.Field.Rows(), ""))
	cells = strings.TrimLeft(cells, ".")
	return "https://24ik.github.io/pon2/stable/studio/?field=0_" + cells + "&steps=" + steps.String() + "&goal=" + p.Goal
}

// pon2Code spells a step. It is the reverse of pon2Step.
func pon2Code(step puyo.Step) string {
	if step.IsGarbage() {
		var counts []string
		for _, count := range step.Garbage {
			counts = append(counts, strconv.Itoa(int(count)))
		}
		return "o" + strings.Join(counts, "_") + "o"
	}

	colours := strings.ToLower(step.Pair.String())
	if !step.Placed {
		return colours
	}
	column := byte('1' + step.X)
	return colours + string([]byte{column, pon2Partners(column)[step.Facing]})
}

// URL returns a position that has no goal as an ishikawapuyo link, which is the better known kind, or
// else as a Pon!通 link.
func URL(p puyo.Position) string {
	if link, fits := IPSURL(p); fits {
		return link
	}
	return Pon2URL(p)
}
