// Package finding holds what the review finds in a round: the moments that mattered, and the cause of a loss.
// It is plain data. The coach of each game fills it in, and the screen and the command line show it.
package finding

import (
	"rensa/logic/cause"
	"rensa/logic/text"
)

// A seat's report has at most this many faults, and this many moments of praise.
const (
	MostFaults = 4
	MostPraise = 2
)

// Report is all that a coach says of one seat.
type Report struct {
	// Cause says why the seat lost. It is nil if the seat did not lose, or if nothing true can be said.
	Cause *Cause
	// Moments has the faults first, the costliest at the front, and the praise last.
	Moments []Moment
	// Moves has every move that was made, in order, each with its picture but with no kind, sentence or chances.
	Moves []Moment
	// Unjudged says why the seat's rules allow no moments. It is nil if they do.
	Unjudged *text.Phrase
}

// Cause is the one reason that is given for a lost round.
type Cause struct {
	Kind cause.Kind
	// Tick is the tick of the round that shows the cause best. If one move was the cause, it is that of its moment.
	Tick int32
	Sentence
}

// Sentence is a phrase with the words for its placeholders. The words are figures, which suit every language.
type Sentence struct {
	Phrase *text.Phrase
	Words  []string
}

// Say makes a sentence of a phrase and its figures.
func Say(phrase *text.Phrase, figures ...int32) Sentence {
	sentence := Sentence{Phrase: phrase}
	for _, figure := range figures {
		sentence.Words = append(sentence.Words, text.Number(figure))
	}
	return sentence
}

// Explain returns the sentence in a language.
func (s Sentence) Explain(language text.Language) string { return s.Phrase.In(language, s.Words...) }
