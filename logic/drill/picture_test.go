package drill

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

// letters draws the kinds, in order. The digger is @.
const letters = ".RGBYXo#"

func eachPreset(t *testing.T, test func(*testing.T, Rules)) {
	t.Helper()
	for _, name := range PresetNames() {
		rules, ok := Preset(name)
		if !ok {
			t.Fatalf("no preset %q", name)
		}
		t.Run(name, func(t *testing.T) { test(t, rules) })
	}
}

// scene is a board set up from a picture, with every event that it has emitted.
type scene struct {
	*Board
	t      *testing.T
	width  int
	events logic.Events
	after  []string
}

// newScene reads lines of "before after" pictures, from row 1 down to the floor.
// The columns to their right are empty, and whatever hangs starts to wobble.
func newScene(t *testing.T, rules Rules, pictures string) *scene {
	t.Helper()
	words := strings.Fields(pictures)
	s := &scene{Board: New(rules, logic.Start{}), t: t, width: len(words[0])}
	s.Step(logic.Pad{}, 0, nil)
	s.shaft = shaft{floor: int16(len(words)/2 + 1)}
	for x := range int16(Columns) {
		s.shaft.put(Point{x, s.shaft.floor}, cell{kind: Floor})
	}
	s.digger.at = Point{Columns - 1, s.shaft.floor - 1}
	for row := range len(words) / 2 {
		s.after = append(s.after, words[2*row+1])
		for x, letter := range words[2*row] {
			p := Point{int16(x), int16(row + 1)}
			if letter == '@' {
				s.digger.at = p
			} else {
				s.shaft.put(p, cell{kind: Kind(strings.IndexRune(letters, letter))})
			}
		}
	}
	s.digger.stand()
	s.shaft.loosen(&s.events)
	return s
}

func (s *scene) play(in logic.Pad, ticks int32) {
	for range ticks {
		s.Step(in, 0, &s.events)
		in.Pressed = 0
	}
}

func (s *scene) idle(ticks int32)                  { s.play(logic.Pad{}, ticks) }
func (s *scene) hold(b logic.Buttons, ticks int32) { s.play(logic.Push(b), ticks) }

// tap taps each set of buttons in turn, and lets each action finish.
func (s *scene) tap(taps ...logic.Buttons) {
	for _, b := range taps {
		s.play(logic.Tap(b), 1)
		for s.phase == Digging && s.digger.busy() {
			s.idle(1)
		}
	}
}

// settle waits until nothing moves, or play stops.
func (s *scene) settle() {
	for s.phase == Digging && (!s.shaft.still() || s.digger.busy()) {
		s.idle(1)
	}
}

// check compares the board with the second picture.
func (s *scene) check() {
	s.t.Helper()
	var got []string
	for y := range s.after {
		row := make([]byte, s.width)
		for x := range row {
			row[x] = letters[s.Cell(x, y+1).Kind]
			if s.digger.at == (Point{int16(x), int16(y + 1)}) {
				row[x] = '@'
			}
		}
		got = append(got, string(row))
	}
	if !slices.Equal(got, s.after) {
		s.t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(s.after, "\n"))
	}
}

// emitted checks the N of every event of a kind so far.
func (s *scene) emitted(kind logic.Kind, want ...int32) {
	s.t.Helper()
	var got []int32
	for _, event := range s.events.List {
		if event.Kind == kind {
			got = append(got, event.N)
		}
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("%v events: got %v, want %v", kind, got, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
