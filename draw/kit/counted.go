package kit

import "rensa/logic/text"

// AppendCounted appends a phrase that has a count, in the user's language.
func (k *Kit) AppendCounted(b []byte, phrase *text.Phrase, count int32) []byte {
	return phrase.AppendCounted(b, k.language, count)
}
