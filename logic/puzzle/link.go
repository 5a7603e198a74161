package puzzle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
)

// This file reads and writes the goals in the URLs of two simulators: ishikawapuyo, called IPS here, and Pon!通.
// The package notation does the same for their fields and pairs.

// MaxSteps is the most pairs and falls of garbage in a puzzle.
const MaxSteps = 64

// ipsAlphabet has the digits of an IPS goal, which is three characters: its kind, its target and its number.
const ipsAlphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-"

// ipsKinds has the letter with which ishikawapuyo spells each kind of goal, when the count must be exact. The next
// letter means "at least". Links has two more letters after those, for the same goals with something to clear too.
var ipsKinds = [...]byte{
	Links: 'u', ColoursAtOnce: 'E', PuyosAtOnce: 'G', GroupsAtOnce: 'I', GroupSize: 'Q',
	ColoursInAll: 'a', PuyosInAll: 'c',
}

// ipsClear is the kind of an IPS goal that is only to clear.
const ipsClear = '2'

var (
	// pon2Targets are the Targets in Pon!通's order.
	pon2Targets = slices.Concat([]Cells{Everything, Garbage, AnyColour}, Targets[1:1+puyo.MaxColours])
	// pon2Goal matches KIND_TARGET_NUMBER_ATLEAST_CLEAR. The first four may be missing together, and so may the last.
	pon2Goal = regexp.MustCompile(`^(?:([0-6])_([0-7])_(\d\d?)_([01]))?_([0-7]?)$`)

	errNoGoal = logic.Errorf("puzzle.no_goal",
		"it is a field without a goal: a puzzle is a link of ishikawapuyo.net, ips.karou.jp or Pon!通")
)

// Parse reads the one puzzle in a text.
func Parse(text string) (*Puzzle, error) {
	position, err := notation.ParsePosition(text)
	if err != nil {
		return nil, err
	}
	return From(position)
}

// ParseDraft is Parse for a puzzle that is still being made, and so need not be fit to play.
func ParseDraft(link string) (*Puzzle, error) {
	position, err := notation.ParsePosition(link)
	if err != nil {
		return nil, err
	}
	return draftFrom(position)
}

// From returns the puzzle of a position that was read from a URL, without any answer that the URL shows.
func From(position puyo.Position) (*Puzzle, error) {
	p, err := draftFrom(position)
	if err != nil {
		return nil, err
	}
	return p, p.Check()
}

func draftFrom(position puyo.Position) (*Puzzle, error) {
	p := &Puzzle{Field: position.Field}
	for _, step := range position.Steps {
		p.Steps = append(p.Steps, puyo.Step{Pair: step.Pair, Garbage: step.Garbage})
	}

	var known bool
	code := position.Goal
	switch {
	case strings.Trim(code, "_") == "":
		return nil, errNoGoal
	case strings.Contains(code, "_"):
		p.Goal, known = parsePon2Goal(code)
	default:
		p.Goal, known = parseIPSGoal(code)
	}
	if !known {
		return nil, logic.Errorf("puzzle.unknown_goal", "the goal %q is of an unknown kind", position.Goal)
	}
	return p, nil
}

// Check says why a puzzle cannot be played.
func (p *Puzzle) Check() error {
	g := &p.Goal
	switch {
	case p.Pairs(0) == 0:
		return logic.Errorf("puzzle.no_pairs", "the puzzle has no pairs")
	case len(p.Steps) > MaxSteps:
		return logic.Errorf("puzzle.too_long", "a puzzle has at most %d pairs and falls of garbage", MaxSteps)
	case !p.Field.HasRoom():
		return logic.Errorf("puzzle.lost", "the puzzle is lost from the start: the cell where pairs appear is filled")
	case g.Of == Garbage && (g.Kind == GroupsAtOnce || g.Kind == GroupSize):
		return logic.Errorf("puzzle.garbage_groups", "a goal with groups of garbage is not supported")
	}
	return nil
}

func parseIPSGoal(code string) (g Goal, known bool) {
	// Some published URLs have a fourth character that means nothing.
	if len(code) < 3 || len(code) > 4 {
		return g, false
	}
	target := strings.IndexByte(ipsAlphabet[:len(Targets)], code[1])
	n := strings.IndexByte(ipsAlphabet, code[2])
	if target < 0 || n < 0 {
		return g, false
	}
	if code[0] == ipsClear {
		return Goal{Clear: Targets[target]}, true
	}

	for kind := Links; kind <= PuyosInAll; kind++ {
		offset := code[0] - ipsKinds[kind] // An earlier letter wraps round to a large offset.
		if offset < 2 || offset < 4 && kind == Links {
			g = Goal{Kind: kind, N: int32(n), AtLeast: offset%2 == 1}
			if kind.HasColour() {
				g.Of = Targets[target]
			} else if offset >= 2 {
				g.Clear = Targets[target]
			}
			return g, true
		}
	}
	return g, false
}

func parsePon2Goal(code string) (g Goal, known bool) {
	parts := pon2Goal.FindStringSubmatch(code)
	if parts == nil {
		return g, false
	}
	const kind, target, number, atLeast, toClear = 1, 2, 3, 4, 5
	value := func(part int) int {
		n, _ := strconv.Atoi(parts[part]) // The pattern lets only digits through.
		return n
	}

	if parts[toClear] != "" {
		g.Clear = pon2Targets[value(toClear)]
	}
	if parts[kind] != "" {
		g.Kind = Links + Kind(value(kind))
		g.N = int32(value(number))
		g.AtLeast = value(atLeast) == 1
		if g.Kind.HasColour() {
			g.Of = pon2Targets[value(target)]
		}
	}
	return g, true
}

// URL returns the puzzle's URL, with the moves of an answer if there are any. It is
// ishikawapuyo's where that can hold the puzzle, and otherwise Pon!通's.
func (p *Puzzle) URL(moves []puyo.Move) string {
	g := &p.Goal
	position := puyo.Position{Field: p.Field, Steps: p.Placed(moves)}
	if g.fitsIPS() {
		position.Goal = g.ipsCode()
		if link, fits := notation.IPSURL(position); fits {
			return link
		}
	}
	position.Goal = g.pon2Code()
	return notation.Pon2URL(position)
}

func (g *Goal) fitsIPS() bool { return g.N <= MaxN && (g.Clear == 0 || g.Kind <= Links) }

func (g *Goal) ipsCode() string {
	kind := ipsKinds[g.Kind]
	if g.AtLeast {
		kind++
	}
	if g.Kind == Nothing {
		kind = ipsClear
	} else if g.Clear != 0 {
		kind += 2
	}
	target := max(slices.Index(Targets, g.Of|g.Clear), 0)
	return string([]byte{kind, ipsAlphabet[target], ipsAlphabet[g.N]})
}

func (g *Goal) pon2Code() string {
	code := "_"
	if g.Kind != Nothing {
		target := max(slices.Index(pon2Targets, g.Of), 0)
		atLeast := 0
		if g.AtLeast {
			atLeast = 1
		}
		code = fmt.Sprintf("%d_%d_%d_%d_", g.Kind-Links, target, g.N, atLeast)
	}
	if g.Clear != 0 {
		code += strconv.Itoa(slices.Index(pon2Targets, g.Clear))
	}
	return code
}
