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

// MaxSteps is the most pairs and falls of garbage in a puzzle.
const MaxSteps = 64

const ipsAlphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-"

// ipsKinds has each kind's code for "exactly". The next letter is "at least", and after Links come the two that also clear.
var ipsKinds = [...]byte{Links: 'u', ColoursAtOnce: 'E', PuyosAtOnce: 'G', GroupsAtOnce: 'I', GroupSize: 'Q', ColoursInAll: 'a', PuyosInAll: 'c'}

const ipsClear = '2'

var (
	pon2Targets = slices.Concat([]Cells{Everything, Garbage, AnyColour}, Targets[1:1+puyo.MaxColours])
	pon2Goal    = regexp.MustCompile(`^(?:([0-6])_([0-7])_(\d\d?)_([01]))?_([0-7]?)$`)

	errNoGoal = logic.Errorf("puzzle.no_goal", "it is a field without a goal: a puzzle is a link of ishikawapuyo.net, ips.karou.jp or Pon!通")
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

// From returns a link's puzzle, without any answer that the link shows.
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
	switch code := position.Goal; {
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
	switch g := &p.Goal; {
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
	// Some published links have a fourth character that means nothing.
	if len(code) < 3 || len(code) > 4 {
		return g, false
	}
	target := strings.IndexByte(ipsAlphabet[:len(Targets)], code[1])
	n := strings.IndexByte(ipsAlphabet, code[2])
	if target < 0 || n < 0 {
		return g, false
	} else if code[0] == ipsClear {
		return Goal{Clear: Targets[target]}, true
	}
	for kind := Links; kind <= PuyosInAll; kind++ {
		if offset := code[0] - ipsKinds[kind]; offset < 2 || offset < 4 && kind == Links {
			g = (Goal{Kind: kind, N: int32(n), AtLeast: offset%2 == 1})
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
	if parts[5] != "" {
		g.Clear = pon2Targets[parts[5][0]-'0']
	}
	if parts[1] != "" {
		n, _ := strconv.Atoi(parts[3]) // the pattern lets only digits through
		g.Kind = Links + Kind(parts[1][0]-'0')
		g.N = int32(n)
		g.AtLeast = parts[4] == "1"
		if g.Kind.HasColour() {
			g.Of = pon2Targets[parts[2][0]-'0']
		}
	}
	return g, true
}

// URL returns the puzzle as a link, with the moves of an answer if there are any. It is
// ishikawapuyo's where that can hold it, and otherwise Pon!通's.
func (p *Puzzle) URL(moves []puyo.Move) string {
	g := &p.Goal
	position := puyo.Position{Field: p.Field, Steps: p.Placed(moves)}
	var atLeast byte
	if g.AtLeast {
		atLeast = 1
	}
	if g.N <= MaxN && (g.Clear == 0 || g.Kind <= Links) {
		kind := ipsKinds[g.Kind] + atLeast
		if g.Kind == Nothing {
			kind = ipsClear
		} else if g.Clear != 0 {
			kind += 2
		}
		position.Goal = string([]byte{kind, ipsAlphabet[max(slices.Index(Targets, g.Of|g.Clear), 0)], ipsAlphabet[g.N]})
		if link, fits := notation.IPSURL(position); fits {
			return link
		}
	}
	position.Goal = "_"
	if g.Kind != Nothing {
		position.Goal = fmt.Sprintf("%d_%d_%d_%d_", g.Kind-Links, max(slices.Index(pon2Targets, g.Of), 0), g.N, atLeast)
	}
	if g.Clear != 0 {
		position.Goal += strconv.Itoa(slices.Index(pon2Targets, g.Clear))
	}
	return notation.Pon2URL(position)
}
