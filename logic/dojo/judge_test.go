package dojo

import (
	"math"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/text"
)

func fieldOf(t *testing.T, picture string) puyo.Field {
	t.Helper()
	field, err := puyo.ParseRows(strings.Fields(picture)...)
	if err != nil {
		t.Fatal(err)
	}
	return field
}

func wantRemark(t *testing.T, verdict Verdict, says school.Remark, want Verdict, words string) {
	t.Helper()
	var said string
	if verdict != Open {
		said = says.In(text.English)
	}
	if verdict != want || !strings.Contains(said, words) {
		t.Errorf("the verdict is %d with %q, want %d with %q", verdict, said, want, words)
	}
}

// playOf drops upright pairs on a field. A move such as RG1 has its lower colour, its upper one and its column.
func playOf(t *testing.T, kata Kata, start, rival, moves string) *Play {
	t.Helper()
	play := NewPlay(&kata, &Deal{Start: fieldOf(t, start), Rival: fieldOf(t, rival)})
	for i, move := range strings.Fields(moves) {
		play.pairs[i] = puyo.Colours{puyo.CellOf(rune(move[0])), puyo.CellOf(rune(move[1]))}
		play.Add(puyo.Move(4 * (move[2] - '1')))
	}
	return play
}

// threeSteps is stairs that red fires from the first column.
const threeSteps = ".BG... .RBG.. .RBG.. .RBG.."

func TestFukuSaysWhatBecameOfAChain(t *testing.T) {
	for _, c := range []struct {
		links   int32
		pairs   int
		start   string
		moves   string
		verdict Verdict
		words   string
	}{
		{3, 5, threeSteps, "YY6 RY1", Passed, "3 links in 2 pairs"},
		{2, 5, threeSteps, "RY1", Passed, "more than I asked"},
		{3, 5, threeSteps, "YY6 YY6", Open, ""},
		{4, 5, threeSteps, "RY1", Missed, "with 4 pairs still to come"},
		{4, 2, threeSteps, "RY1", Missed, "only one short"},
		{3, 1, threeSteps, "YY6", Missed, "3 links ready! They needed only red in column 1"},
		{4, 1, threeSteps, "YY6", Missed, "3 links built"},
		{3, 3, threeSteps, "YP1 YP1 PP6", Missed, "until pair 2 cut or covered"},
		{3, 5, threeSteps, "GY5", Open, ""},
		{3, 5, ".....Y .BG..Y .RBG.P .RBGYP .RBGYP", "PG5", Missed, "you had built 3! That chain began with red in column 1"},
		{3, 1, "", "RY1", Missed, "before a chain took shape"},
	} {
		verdict, says := playOf(t, Kata{Links: c.links, Pairs: c.pairs}, c.start, "", c.moves).Judge()
		wantRemark(t, verdict, says, c.verdict, c.words)
	}
}

func TestAChainThatTheFiringMoveLeftBehindWasNotLost(t *testing.T) {
	play := NewPlay(&Kata{Links: 4, Pairs: 1}, &Deal{})
	play.Turns = []Turn{{Links: 2, Held: 3}}
	if says := play.whyShort(); says.Phrase != text.KataShort {
		t.Errorf("Fuku says %q", says.Phrase.In(text.English, "1", "2"))
	}
}

func TestAThreatNeedsAnAnswerAndASmallChainNone(t *testing.T) {
	const (
		threat = ".BG... .RBG.. .RBG.. RRBG.."
		longer = ".BGY.. .RBGY. .RBGY. RRBGY."
		small  = ".B.... .RB... .RB... RRB..."
	)
	for _, c := range []struct {
		rival, moves string
		verdict      Verdict
		words        string
	}{
		{threat, "YY6 RY1", Passed, "met them with 3"},
		{threat, "YY6 PP6 YY6", Missed, "needed an answer"},
		{longer, "RY1", Missed, "3 links do not meet 4"},
		{small, "RY1", Missed, "only 2 links, and it cost you 3"},
		{small, "YY6 PP6", Open, ""},
		{small, "YY6 PP6 YY6", Passed, "still hold 3"},
		{small, "YP1 YP1 YY6", Missed, "cut or covered"},
	} {
		verdict, says := playOf(t, *Find("rival-answer"), threeSteps, c.rival, c.moves).Judge()
		wantRemark(t, verdict, says, c.verdict, c.words)
	}
}

func TestEverySoundOpeningPassesOnEitherSide(t *testing.T) {
	for _, c := range []struct {
		picture string
		verdict Verdict
		words   string
	}{
		{"RB.... RR.... BB....", Passed, "GTR"},
		{"RR.... BBGG..", Passed, "GTR"},
		{"RRB... BBG...", Passed, "GTR"},
		{"B.R... RRGG..", Passed, "GTR"},
		{".G.... RR.... GGY...", Passed, "GTR"},
		{".RB... .RB... .RB...", Passed, "stairs"},
		{"..RB.. ..RBGG", Passed, "Sound"},
		{"RRR... BBB...", Passed, "colours are together"},
		{"RBRBRB", Missed, "lie apart"},
		{"R.B.G. R.B.G.", Missed, "small heaps"},
		{"G..... G..... B..... B..... R..... R.....", Missed, "6 high"},
	} {
		field := fieldOf(t, c.picture)
		for _, shown := range []puyo.Field{field, moved(field, 0, true)} {
			verdict, says := judgeOpeningField(&shown)
			wantRemark(t, verdict, says, c.verdict, c.words)
		}
	}
	verdict, says := playOf(t, *Find("open-aabb"), "", "", "RR1 BB2 RR1").Judge()
	wantRemark(t, verdict, says, Missed, "popped")
}

func TestFewOpeningsPassByChance(t *testing.T) {
	const triesEach = 5
	random := logic.NewRand(1, logic.PlayerStream)
	for _, kata := range Katas {
		if kata.Kind != Opening {
			continue
		}
		passes := 0
		deals := dealsOf(kata)
		for i := range triesEach * len(deals) {
			play := NewPlay(kata, deals[i/triesEach])
			verdict := Open
			for verdict == Open {
				var moves []puyo.Move
				for move := range new(puyo.Heights).Moves(play.InSight(len(play.Turns))[0]).All {
					moves = append(moves, move)
				}
				play.Add(moves[random.Intn(len(moves))])
				verdict, _ = play.Judge()
			}
			if verdict == Passed {
				passes++
			}
		}
		share := float64(passes) / float64(triesEach*len(deals))
		wholeTry := math.Pow(share, float64(kata.Boards()))
		t.Logf("%s: random moves pass %.0f%% of boards, and %.0f%% of tries", kata.ID, 100*share, 100*wholeTry)
		if wholeTry > 0.2 {
			t.Errorf("%s is too easy", kata.ID)
		}
	}
}

func TestPopOrderFollowsPuyosAsTheyFall(t *testing.T) {
	order := PopOrderOf(fieldOf(t, ".G.... .BG... .RBG.. ORBO.. RRBG.. YYYP.."))
	want := PopOrder{{0, 1}, {0, 1, 1, 1, 2, 3}, {0, 2, 2, 2, 3}, {0, 3, 0, 3}}
	if order != want || order.Links() != 3 {
		t.Errorf("the order is %v, want %v", order, want)
	}
}
