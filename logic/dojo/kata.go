// Package dojo has the rules of the Dojo, where a pupil practises on dealt pairs until a skill holds.
//
// One of its drills is called a kata, because in the code "drill" is the digging game. Start reading at Kata. A Try is
// one go at a kata, on a Deal that the pupil has not had before, and a Summary says how somebody stands.
package dojo

import (
	"slices"
	"strconv"

	"rensa/logic/text"
)

// Kind is what a kata practises.
type Kind uint8

// The kinds of kata.
const (
	Chain       Kind = iota // build and fire a chain from an empty field
	Opening                 // place the first three pairs soundly
	SecondFloor             // lengthen a finished first floor by building on top of it
	Digging                 // dig down to a buried chain, and fire it
	Counting                // say how long the rival's chain is
	Answering               // meet the rival's attack with a chain of the right size
)

// Kata is one drill of the Dojo.
type Kata struct {
	ID   string // names the kata in a person's saved progress, so it never changes
	Kind Kind
	// Links is the length of chain that passes, or 0 in a kata that is passed in another way.
	Links int32
	// Pairs is the most pairs that a try may take.
	Pairs int
	// Pattern is the colours of an opening's first two pairs, such as AABB.
	Pattern string
	// Lessons are the ids of the lessons that lead to the kata, in the order in which to take them.
	Lessons []string
}

// These are the lengths of the first and the last of the chain katas. Each length between has a kata, and a belt.
const (
	ShortestChain = 3
	LongestChain  = 10
	BeltCount     = LongestChain - ShortestChain + 1
)

// LongestStairs is the longest chain for which the Dojo shows stairs. For a longer one it shows the GTR.
const LongestStairs = 4

// Katas lists all the katas, in the order in which they are recommended.
var Katas = []*Kata{
	chainKata(3, "build-stairs"),
	chainKata(4, "build-four"),
	openingKata("open-aabb", "AABB"),
	chainKata(5, "build-five"),
	openingKata("open-abab", "ABAB"),
	openingKata("open-abac", "ABAC"),
	{ID: "dig", Kind: Digging, Links: 5, Pairs: 10, Lessons: []string{"dig", "dig-out"}},
	chainKata(6, "build-six"),
	{ID: "second-floor", Kind: SecondFloor, Links: 7, Pairs: 14, Lessons: []string{"second-floor"}},
	{ID: "rival-count", Kind: Counting, Lessons: []string{"hold-fire", "strike"}},
	chainKata(7, "build-seven"),
	{ID: "rival-answer", Kind: Answering, Pairs: 3, Lessons: []string{"answer", "small-answer"}},
	chainKata(8, "build-seven"),
	chainKata(9, "build-seven"),
	chainKata(10, "build-seven"),
}

// chainKata makes the kata of one length of chain. A link takes two pairs, so this leaves it one to spare for each
// link, and six more.
func chainKata(links int32, lesson string) *Kata {
	id := "chain-" + strconv.Itoa(int(links))
	return &Kata{ID: id, Kind: Chain, Links: links, Pairs: 3*int(links) + 6, Lessons: []string{lesson}}
}

// openingKata makes the kata of one opening, whose lesson has the same id.
func openingKata(id, pattern string) *Kata {
	return &Kata{ID: id, Kind: Opening, Pairs: 3, Pattern: pattern, Lessons: []string{id}}
}

// Find returns the kata with an id, or nil.
func Find(id string) *Kata {
	at := slices.IndexFunc(Katas, func(k *Kata) bool { return k.ID == id })
	if at < 0 {
		return nil
	}
	return Katas[at]
}

// Belt is the belt that mastering the kata earns, counted from 1, or 0 for a kata that earns none.
func (k *Kata) Belt() int {
	if k.Kind != Chain {
		return 0
	}
	return int(k.Links) - ShortestChain + 1
}

// Boards is how many deals one try takes, all of which must be passed. An opening or an answer is short, and
// luck would often pass one, so those katas take several.
func (k *Kata) Boards() int {
	const inARow = 3
	if k.Kind == Opening || k.Kind == Answering {
		return inARow
	}
	return 1
}

// Title is the kata's name in a language.
func (k *Kata) Title(language text.Language) string {
	switch k.Kind {
	case Chain:
		return text.KataChain.In(language, text.Number(k.Links))
	case Opening:
		return text.KataOpening.In(language, k.Pattern)
	case SecondFloor:
		return text.KataSecondFloor.In(language)
	case Digging:
		return text.KataDigging.In(language)
	case Counting:
		return text.KataCounting.In(language)
	default:
		return text.KataAnswering.In(language)
	}
}

// Goal says in a language what passes the kata.
func (k *Kata) Goal(language text.Language) string {
	return text.KataGoals[k.Kind].In(language, text.Number(k.Links), text.Number(k.Pairs))
}

// Advice is what Fuku, the teacher, says while the kata is played.
func (k *Kata) Advice() *text.Phrase {
	if k.Kind == Chain && k.Links > LongestStairs {
		return text.KataLongChainAdvice
	}
	return text.KataAdvice[k.Kind]
}
