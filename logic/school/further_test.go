package school

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// heldAt returns the links that a lesson's field holds after so many moves of the teacher's answer.
func heldAt(id string, moves int) int32 {
	lesson := Find(id)
	state := lesson.Puzzle.Start()
	for _, move := range lesson.answer[:moves] {
		lesson.Puzzle.Play(&state, move)
	}
	chain, _ := state.Field.Potential(&scoring, 1)
	return chain.Links
}

// claimsOfFurtherCourses are what Fuku says of the boards and the rules in the courses that lead to the Dojo.
func claimsOfFurtherCourses(t *testing.T) []claim {
	tsu := func(links int32) int32 { return garbageOf(t, "tsu", int(links)) }
	holdFire := Find("hold-fire")
	strike := Find("strike")
	answer := Find("answer")
	poke := Find("small-answer")
	five := Find("build-five")
	seven := Find("build-seven")
	freeRows := int32(puyo.VisibleRows - strike.Rival.Stages[0].Field.Top(puyo.SpawnX))
	kept, _ := poke.Rival.Stages[poke.Rival.Links].Field.Potential(&scoring, readableKeys)
	builtShare := 100 * five.Puzzle.Form.Filled().Count() / (puyo.Width * puyo.VisibleRows)
	triple := linesSent(3, tetro.NoSpin, 0)

	return []claim{
		{holdFire.Idea, fmt.Sprintf("your %d-chain now", heldAt("hold-fire", 0)), fmt.Sprint("赤で", heldAt("hold-fire", 0)), true},
		{holdFire.Idea, "it has " + inWords(holdFire.Rival.Links), fmt.Sprint(holdFire.Rival.Links, "れんさで打ち返"), true},
		{
			holdFire.Praise,
			fmt.Sprintf("makes %d garbage under Tsu rules, and the rival can cancel only %d", tsu(5), tsu(holdFire.Rival.Links)),
			fmt.Sprintf("5れんさは%d個。相手が相殺できるのは%d個", tsu(5), tsu(holdFire.Rival.Links)),
			true,
		},
		{holdFire.ifEarly, fmt.Sprintf("rival's %d-chain", holdFire.Rival.Links), fmt.Sprint("相手の", holdFire.Rival.Links), true},
		{strike.Idea, "only " + inWords(freeRows) + " free rows", fmt.Sprint("あと", freeRows, "段"), strike.Rival.Links == 0},
		{strike.Praise, fmt.Sprintf("makes %d garbage under Tsu", tsu(3)), fmt.Sprint(tsu(3), "個"), tsu(3) > freeRows*puyo.Width},
		{
			answer.Idea,
			fmt.Sprintf("fired %s links, and you hold %s", inWords(answer.Rival.Links), inWords(heldAt("answer", 0))),
			fmt.Sprintf("相手が%dれんさを打った。こちらは%dれんさ", answer.Rival.Links, heldAt("answer", 0)),
			answer.Rival.Firing() && answer.Incoming == tsu(answer.Rival.Links),
		},
		{answer.Idea, inWords(int32(answer.pieceCount())) + " more of your pairs", fmt.Sprint("あと", answer.pieceCount(), "組"), true},
		{
			poke.Idea, fmt.Sprintf("with a %d-chain, and keeps its big one", poke.Rival.Links), fmt.Sprint(poke.Rival.Links, "れんさでつつ"),
			poke.Incoming == tsu(poke.Rival.Links) && kept.Links > poke.Rival.Links,
		},
		{Find("keep-whole").Idea, fmt.Sprintf("this %d-chain", heldAt("keep-whole", 0)), fmt.Sprint(heldAt("keep-whole", 0), "れんさ"), true},
		{Find("keep-open").Idea, "three pairs come before red", "あと3組", Find("keep-open").pieceCount() == 4},
		{Find("no-waste").Praise, "a 5-chain in place of a 3-chain", "3れんさが5れんさ", Find("no-waste").Puzzle.Goal.N == 3+2},
		{five.Praise, "hardly a third full", "3分の1ほど", builtShare > 25 && builtShare <= 33},
		{Find("second-floor").Idea, fmt.Sprintf("holds a %d-chain", heldAt("second-floor", 0)), fmt.Sprint("1階は", heldAt("second-floor", 0)), true},
		{seven.noteAt(7), "you could fire", "打てる", heldAt("build-seven", 6) >= 2},
		{seven.noteAt(11), fmt.Sprintf("is a %d-chain", heldAt("build-seven", 10)), fmt.Sprint("1階で", heldAt("build-seven", 10)), true},
		{Find("headroom").Idea, "two rows of garbage", "2段", Find("headroom").Puzzle.Steps[2].Garbage[0] == 2},
		{Find("cancel").Idea, inWords(Find("cancel").Incoming) + " lines waiting", fmt.Sprint(Find("cancel").Incoming, "ラインが待"), true},
		{Find("cancel").Hint, "three lines at once send " + inWords(triple), fmt.Sprint(triple, "ラインの攻撃"), true},
		{Find("cancel-first").Idea, inWords(Find("cancel-first").Incoming) + " lines will rise", fmt.Sprint(Find("cancel-first").Incoming, "ラインせり"), true},
		{Find("blocks-pace").Idea, inWords(int32(Find("blocks-pace").pieceCount())) + " pieces", fmt.Sprint(Find("blocks-pace").pieceCount(), "つ"), true},
	}
}

func TestAnOpeningBeginsWithThePairsOfItsName(t *testing.T) {
	for id, want := range map[string]string{
		"open-aabb": "AABB", "open-abab": "ABAB", "open-abac": "ABAC",
		"build-five": "ABAC", "build-six": "AABB", "build-seven": "ABAB",
	} {
		lesson := Find(id)
		var colours []puyo.Cell
		name := ""
		for _, step := range lesson.Puzzle.Steps[:2] {
			for _, colour := range step.Pair {
				if !slices.Contains(colours, colour) {
					colours = append(colours, colour)
				}
				name += PartLetters[slices.Index(colours, colour)]
			}
		}
		if name != want || !says(lesson.Idea, text.English, want) || !says(lesson.Idea, text.Japanese, want) {
			t.Errorf("%s opens with %s, and should open with %s and say so", id, name, want)
		}
	}
}

func TestALongChainIsBuiltFromNothingInFourColours(t *testing.T) {
	for id, links := range map[string]int32{"build-four": 4, "build-five": 5, "build-six": 6, "build-seven": 7} {
		lesson := Find(id)
		got := answerOf(t, lesson)
		if lesson.Puzzle.Field.Filled().Any() || lesson.Puzzle.Form.Colours().Count() != 4 {
			t.Errorf("%s begins on %v", id, lesson.Picture())
		}
		if got.links != links || int(got.pieces) != lesson.pieceCount() {
			t.Errorf("%s makes %d links with %d pairs", id, got.links, got.pieces)
		}
	}
}

func TestTheWrongMovesOfTheFurtherCoursesGetTheirOwnReasons(t *testing.T) {
	for _, c := range []struct {
		id, reason string
		presses    []logic.Buttons
	}{
		{"keep-open", "covers your trigger", nil},
		{"keep-whole", "cuts the chain", nil},
		{"no-waste", "could have been a link", []logic.Buttons{right, right}},
		{"second-floor", "leaves a ghost", []logic.Buttons{right, right, right}},
		{"hold-fire", "rival's 4-chain", []logic.Buttons{left, left}},
		{"strike", "time to dig", nil},
		{"answer", "too little against five", []logic.Buttons{left, left}},
		{"small-answer", "4-chain is no longer ready", []logic.Buttons{clockwise, clockwise, left, left}},
		{"headroom", "two more rows", nil},
		{"cancel", "0 of the 2 lines", nil},
		{"entry", "no room for the next piece", nil},
	} {
		t.Run(c.id, func(t *testing.T) {
			p := enrol(t, Find(c.id))
			p.drop(c.presses...)
			p.want(Slipped, c.reason)
		})
	}
}

func verdictOf(b *builder) puzzle.Verdict {
	for {
		if verdict := b.Think(nil); verdict != puzzle.Paused {
			return verdict
		}
	}
}

// Near the end of a lesson the solver can try every move, so there it shows whether the builder stops a move unfairly.
func TestTheBuilderAcceptsWhatKeepsTheChainSoundAndCanBeFinished(t *testing.T) {
	const lastPairs = 4
	for _, lesson := range everyLesson() {
		if !lesson.building {
			continue
		}
		p := lesson.Puzzle
		state := p.Start()
		for played, planned := range lesson.answer {
			for move := range movesOf(&state.Field, p.Steps[played].Pair).All {
				next := state
				if len(p.Steps)-played > lastPairs || p.Play(&next, move) != puzzle.Open || flawOf(p, &next.Field) != nil {
					continue
				}
				built := verdictOf(newBuilder(p, next))
				if solved := puzzle.NewSolver(p, next).Next(1 << 30); built != solved {
					t.Errorf("%s: from %v the builder says %d, and the solver %d", lesson.ID, next.Field.Rows(), built, solved)
				}
			}
			p.Play(&state, planned)
		}
	}
}

// BenchmarkTheBuilder times the first tick of thought about each way to begin the longest lesson.
func BenchmarkTheBuilder(b *testing.B) {
	p := Find("build-seven").Puzzle
	var states []puzzle.State
	for first := range movesOf(&p.Field, p.Steps[0].Pair).All {
		for second := range movesOf(&p.Field, p.Steps[1].Pair).All {
			state := p.Start()
			if p.Play(&state, first) == puzzle.Open && p.Play(&state, second) == puzzle.Open {
				states = append(states, state)
			}
		}
	}
	for i := 0; b.Loop(); i++ {
		newBuilder(p, states[i%len(states)]).Think(nil)
	}
}
