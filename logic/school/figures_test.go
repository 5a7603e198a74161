package school

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// plainChain is a chain of so many links, each of four puyos, as it scores under a preset.
func plainChain(t *testing.T, preset string, links int) (score, garbage int32) {
	t.Helper()
	rules, err := match.Preset(match.Puyo, preset)
	if err != nil {
		t.Fatal(err)
	}
	// These are stairs, whose first column pops as it stands.
	var field puyo.Field
	for x := range links {
		colour := puyo.Red + puyo.Cell(x)
		for y := range puyo.PopSize - 1 {
			field.Set(x+1, y, colour)
		}
		field.Drop(x, colour)
	}
	chain := field.Resolve(&rules.Puyo.Scoring)
	if int(chain.Links) != links || int(chain.Cleared) != links*puyo.PopSize {
		t.Fatalf("the stairs make %+v, want %d links", chain, links)
	}
	return chain.Score, rules.Puyo.Garbage(chain)
}

func garbageOf(t *testing.T, preset string, links int) int32 {
	t.Helper()
	_, garbage := plainChain(t, preset, links)
	return garbage
}

// linesSent is the attack of a clear under the default rules of Blocks, after so many clears in a row.
func linesSent(lines int32, spin tetro.Spin, earlierClears int32) int32 {
	rules := match.Tetro.DefaultRules(match.Versus)
	return rules.Tetro.Scoring.Judge(tetro.Clear{Lines: lines, Spin: spin}, &tetro.Streak{Clears: earlierClears}, 1).Attack
}

// inWords spells a small number.
func inWords(n int32) string {
	return [...]string{"nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}[n]
}

// claim is something that Fuku says of the rules. Its words are made from the rules'
// own figures, and holds is whatever else must be so for them to be true.
type claim struct {
	phrase            *text.Phrase
	english, japanese string
	holds             bool
}

func claimsOfRensa(t *testing.T) []claim {
	tsu := func(links int) int32 { return garbageOf(t, "tsu", links) }
	classic := func(links int) int32 { return garbageOf(t, "classic", links) }
	const board = puyo.Width * puyo.VisibleRows
	incoming := Find("offset").Incoming
	return []claim{
		{Find("move").Idea, inWords(puyo.PopSize) + " of a colour pop", fmt.Sprint(puyo.PopSize, "つつながると"), true},
		{Find("three").Praise, "more than twice", "2倍より", tsu(3) > 2*tsu(2) && classic(3) > 2*classic(2)},
		{Find("five-stairs").Praise, "under Tsu rules that nearly fills", "通ルールなら", tsu(5) < board && tsu(5) > board-puyo.Width},
		{Find("offset").Idea, inWords(incoming) + " garbage wait", fmt.Sprintf("おじゃまが%d個", incoming), true},
		{Find("offset").Hint, "Tsu rules, where a 2-chain makes just " + inWords(tsu(2)), fmt.Sprintf("通ルール。2れんさで、ちょうど%d個", tsu(2)), true},
		{Find("enough").Idea, "a single pop cancels next to nothing", "ほとんど相殺できん", tsu(1) <= 1 && classic(1) <= 1},
		{
			Find("enough").Praise,
			fmt.Sprintf("two, three and four links make %d, %d and %d under Tsu rules, and %d, %d and %d under Classic", tsu(2), tsu(3), tsu(4), classic(2), classic(3), classic(4)),
			fmt.Sprintf("2、3、4れんさは、通ルールなら%d、%d、%d個。クラシックなら%d、%d、%d個", tsu(2), tsu(3), tsu(4), classic(2), classic(3), classic(4)),
			true,
		},
		{text.TopicPop.Body, inWords(puyo.PopSize) + " or more of one colour", fmt.Sprint(puyo.PopSize, "つ以上"), true},
		{text.TopicChain.Body, "each link scores and attacks more than the one before", "得点も攻撃も大きく", eachLinkGains(t, "tsu") && eachLinkGains(t, "classic")},
	}
}

// eachLinkGains reports whether each link adds more to the score and to the attack than the link before it did.
func eachLinkGains(t *testing.T, preset string) bool {
	var scores, attacks [puyo.MaxColours + 1]int32
	for links := 1; links < len(scores); links++ {
		scores[links], attacks[links] = plainChain(t, preset, links)
	}
	for _, totals := range [][]int32{scores[:], attacks[:]} {
		for links := 2; links < len(totals); links++ {
			if totals[links]-totals[links-1] <= totals[links-1]-totals[links-2] {
				return false
			}
		}
	}
	return true
}

func claimsOfBlocks() []claim {
	single := linesSent(1, tetro.NoSpin, 0)
	quad := linesSent(4, tetro.NoSpin, 0)
	triple := linesSent(3, tetro.FullSpin, 0)
	var combo []int32
	for clears := range int32(12) {
		combo = append(combo, linesSent(1, tetro.NoSpin, clears))
	}
	comboGrows := slices.IsSorted(combo) && slices.Max(combo) > single
	return []claim{
		{Find("quad").Idea, "single lines send " + inWords(single), "1ラインでは攻撃にならん", true},
		{Find("quad").Praise, "a quad sends " + inWords(quad) + " lines", fmt.Sprint(quad, "ラインの攻撃"), true},
		{Find("combo").Praise, "the more each line sends", "攻撃が大きくなる", comboGrows},
		{Find("t-spin").Praise, "two lines that send as much as a quad", "クアッドと同じ", linesSent(2, tetro.FullSpin, 0) == quad},
		{Find("triple").Praise, inWords(triple) + " lines!", fmt.Sprint(triple, "ラインの攻撃"), true},
		{text.TopicBlocks.Body, "several rows at once, T-spins and combos attack", "攻撃でき", linesSent(2, tetro.NoSpin, 0) > 0 && linesSent(1, tetro.FullSpin, 0) > 0 && comboGrows},
	}
}

func says(phrase *text.Phrase, language text.Language, words string) bool {
	return strings.Contains(strings.ToLower(phrase.In(language)), strings.ToLower(words))
}

func TestWhatIsTaughtOfTheRulesIsTrueOfThem(t *testing.T) {
	for _, c := range slices.Concat(claimsOfRensa(t), claimsOfBlocks(), claimsOfFurtherCourses(t)) {
		if !says(c.phrase, text.English, c.english) {
			t.Errorf("%q should say %q", c.phrase.In(text.English), c.english)
		}
		if !says(c.phrase, text.Japanese, c.japanese) {
			t.Errorf("%q should say %q", c.phrase.In(text.Japanese), c.japanese)
		}
		if !c.holds {
			t.Errorf("%q is not so", c.phrase.In(text.English))
		}
	}
}

func TestNoLessonGivesTheSizeOfAnAttackUnchecked(t *testing.T) {
	sizeOfAttack := regexp.MustCompile(`(?i)\bsends?\b|\bmakes? (just|\d+\b[^-])|\d+ garbage|\b(twice|times) (what|as)`)
	claims := slices.Concat(claimsOfRensa(t), claimsOfBlocks(), claimsOfFurtherCourses(t))
	for _, lesson := range everyLesson() {
		for _, phrase := range lesson.Words() {
			checked := slices.ContainsFunc(claims, func(c claim) bool { return c.phrase == phrase })
			if !checked && sizeOfAttack.MatchString(phrase.In(text.English)) {
				t.Errorf("no claim checks %q", phrase.In(text.English))
			}
		}
	}
}

// answer is what a lesson's own hints come to.
type answer struct {
	pieces, links, lines, popped, left int32
}

func answerOf(t *testing.T, lesson *Lesson) answer {
	p := enrol(t, lesson)
	for p.Verdict == Working {
		p.follow()
	}
	status := p.Round.Status[0]
	result := answer{pieces: status.Pieces, links: status.BestChain}
	switch board := p.Round.Board[0].(type) {
	case *tetro.Board:
		result.lines = board.Lines()
	case *puyo.Board:
		field := board.Visible().Field
		result.left = int32(field.Filled().Count())
		if lesson.Puzzle != nil {
			result.popped = int32(lesson.Puzzle.Field.Filled().Count()) + 2*result.pieces - result.left
		}
	}
	return result
}

func TestWhatFukuCountsInAnAnswerIsWhatItMakes(t *testing.T) {
	for id, praise := range map[string]func(answer) string{
		"turn":         func(a answer) string { return inWords(a.popped) + " at once" },
		"five-stairs":  func(a answer) string { return inWords(a.links) + " links" },
		"gtr-tail":     func(a answer) string { return inWords(a.links) + " links" },
		"build-stairs": func(a answer) string { return fmt.Sprintf("%s pairs to a %d-chain", inWords(a.pieces), a.links) },
		"line":         func(a answer) string { return inWords(a.lines) + " line." },
		"fit":          func(a answer) string { return inWords(a.lines) + " lines with " + inWords(a.pieces) + " piece" },
		"t-spin":       func(a answer) string { return inWords(a.lines) + " lines" },
		"sandwich": func(a answer) string {
			if a.left > 0 {
				return inWords(a.left) + " left over"
			}
			return inWords(a.pieces) + " pairs, and not one puyo left over"
		},
	} {
		lesson := Find(id)
		want := praise(answerOf(t, lesson))
		if !says(lesson.Praise, text.English, want) {
			t.Errorf("%q should say %q", lesson.Praise.In(text.English), want)
		}
	}
}

func TestTheLongestChainThatALessonNamesIsItsAnswer(t *testing.T) {
	named := regexp.MustCompile(`(\d+)-chain`)
	for _, lesson := range everyLesson() {
		words := lesson.Idea.In(text.English) + lesson.Hint.In(text.English) + lesson.Praise.In(text.English)
		longest := 0
		for _, found := range named.FindAllStringSubmatch(words, -1) {
			links, _ := strconv.Atoi(found[1]) // the pattern lets only digits through
			longest = max(longest, links)
		}
		if longest == 0 {
			continue
		}
		if links := answerOf(t, lesson).links; int(links) != longest {
			t.Errorf("%s names a %d-chain, and its answer has %d links", lesson.ID, longest, links)
		}
	}
}
