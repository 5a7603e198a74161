package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/puyo"
)

// This file reads the moves of a link. All sites number the colours as R G B Y P
// and the facings clockwise from up, as Cell and Facing do.

// parseSteps reads moves of two characters each. decode is given their values.
func parseSteps(code, alphabet string, decode func(a, b int) (puyo.Step, bool)) ([]puyo.Step, error) {
	var steps []puyo.Step
	for rest := []rune(code); len(rest) > 0; rest = rest[2:] {
		if len(rest) == 1 {
			return nil, logic.Errorf("link.short_move", "move %d has been cut short", len(steps)+1)
		}

		a := strings.IndexRune(alphabet, rest[0])
		b := strings.IndexRune(alphabet, rest[1])
		step, ok := decode(a, b)
		if a < 0 || b < 0 || !ok {
			return nil, unknownMove(len(steps)+1, string(rest[:2]))
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func unknownMove(number int, code string) error {
	return logic.Errorf("link.unknown_move", "move %d is of an unsupported kind: %q", number, code)
}

// pairStep makes a pair that has not been placed, from two colours counted from 0.
func pairStep(pivot, partner int) puyo.Step {
	return puyo.Step{Pair: puyo.Colours{puyo.Red + puyo.Cell(pivot), puyo.Red + puyo.Cell(partner)}}
}

// puyopStep reads a move of puyop.com. Its two characters make one number of twelve bits, of
// which the lower seven are the colours. The rest are the place, or 0 for a pair that waits.
func puyopStep(low, high int) (puyo.Step, bool) {
	value := 64*high + low
	colours := value % 128
	place := value / 128

	step := pairStep(colours/puyo.MaxColours, colours%puyo.MaxColours)
	if place != 0 {
		step = step.PlacedAt(place/4-1, puyo.Facing(place%4))
	}
	return step, colours < puyo.MaxColours*puyo.MaxColours && step.X >= 0 && step.X < puyo.Width
}

// ipsGarbage stands in place of the pivot's colour when a move of ishikawapuyo is a fall of garbage.
const ipsGarbage = puyo.MaxColours

// ipsStep reads a move of ishikawapuyo. For a pair, a is 2*pivot + 12*partner, and b is
// 2*column + 12*facing, or odd if the pair waits. For garbage, the count of full rows takes
// the partner's place, and b has a bit for each column that gets one more.
func ipsStep(a, b int) (puyo.Step, bool) {
	if a%2 == 1 || a >= 60 { // another branch of the game, or a command to the simulator
		return puyo.Step{}, false
	}
	pivot := a / 2 % 6
	partner := a / 12

	if pivot == ipsGarbage {
		rows := partner
		var step puyo.Step
		for x := range step.Garbage {
			extra := b >> (puyo.Width - 1 - x) & 1
			step.Garbage[x] = uint8(rows + extra)
		}
		return step, true
	}

	step := pairStep(pivot, partner)
	if b%2 == 1 {
		return step, true
	}
	facing := puyo.Facing(b / 12)
	return step.PlacedAt(b/2%6, facing), facing <= puyo.FacingLeft
}

var (
	pon2Pair    = regexp.MustCompile(`^([rgbyp])([rgbyp])(?:([1-6])([NS1-6]))?`)
	pon2Garbage = regexp.MustCompile(`^o(\d\d?(?:_\d\d?){5})o`)
)

// parsePon2Steps reads the moves of Pon!通, such as rg1N for a pair and o1_0_0_0_0_0o for garbage.
func parsePon2Steps(code string) ([]puyo.Step, error) {
	var steps []puyo.Step
	for code != "" {
		step, length := pon2Step(code)
		if length == 0 {
			return nil, unknownMove(len(steps)+1, fmt.Sprintf("%.4s", code))
		}
		steps = append(steps, step)
		code = code[length:]
	}
	return steps, nil
}

// pon2Step reads the move with which code begins. The length is 0 if there is none.
func pon2Step(code string) (step puyo.Step, length int) {
	if found := pon2Garbage.FindStringSubmatch(code); found != nil {
		for x, text := range strings.Split(found[1], "_") {
			count, _ := strconv.Atoi(text) // the pattern lets only digits through
			step.Garbage[x] = uint8(count)
		}
		return step, len(found[0])
	}

	found := pon2Pair.FindStringSubmatch(code)
	if found == nil {
		return puyo.Step{}, 0
	}
	step = pairStep(strings.Index("rgbyp", found[1]), strings.Index("rgbyp", found[2]))
	if found[3] == "" {
		return step, len(found[0])
	}

	column := found[3][0]
	facing := strings.Index(pon2Partners(column), found[4])
	if facing < 0 {
		return puyo.Step{}, 0
	}
	return step.PlacedAt(int(column-'1'), puyo.Facing(facing)), len(found[0])
}

// pon2Partners lists, by facing, the characters that say where the partner of a pivot in the
// given column is. That is north or south of the pivot, or else the digit of its own column.
func pon2Partners(column byte) string { return string([]byte{'N', column + 1, 'S', column - 1}) }
