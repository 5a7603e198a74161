package school

import (
	"slices"

	"rensa/logic/text"
)

// Remark is something that Fuku, the teacher, says. It has not been put into a language yet.
type Remark struct {
	Phrase  *text.Phrase
	Word    *text.Phrase // fills the phrase's first placeholder, if it is not nil
	Numbers []int32      // fill the other placeholders

	TakenBack int32 // the moves that the teacher has taken back, which he says first
}

func remark(phrase *text.Phrase, numbers ...int32) Remark {
	return Remark{Phrase: phrase, Numbers: numbers}
}

// Equal reports whether two remarks say the same.
func (r Remark) Equal(other Remark) bool {
	sameWords := r.Phrase == other.Phrase && r.Word == other.Word
	return sameWords && r.TakenBack == other.TakenBack && slices.Equal(r.Numbers, other.Numbers)
}

// In puts the remark into a language.
func (r Remark) In(language text.Language) string {
	var words []string
	if r.Word != nil {
		words = append(words, r.Word.In(language))
	}
	for _, n := range r.Numbers {
		words = append(words, text.Number(n))
	}

	said := r.Phrase.In(language, words...)
	if r.TakenBack > 0 {
		return text.TakenBack.In(language, text.Number(r.TakenBack), said)
	}
	return said
}
