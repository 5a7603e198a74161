// Package text gives every string that the game shows in the player's language.
//
// The strings are in the folder catalogues, in one file for each language, and en.toml there explains
// the format. Code names a string by a Phrase, which holds its id. Start reading at Phrase.In, and
// go on to Language. Explain does the same job for errors. To add a string, declare a phrase in the
// file of its screen, and give it a line in each catalogue.
package text

import (
	"slices"
	"strings"
)

// Phrase names one string of the catalogues.
type Phrase struct {
	id           string
	placeholders []string
}

// New makes the phrase that has an id. The names of its placeholders follow, in the order in which
// In is given their words.
func New(id string, placeholders ...string) *Phrase {
	return &Phrase{id, placeholders}
}

// In returns the phrase in a language, with the words in place of its placeholders. The word for the
// placeholder "count" also chooses the plural form. Without words, In allocates nothing.
func (p *Phrase) In(language Language, words ...string) string {
	message, found := language.table()[p.id]
	if !found {
		return p.id
	}
	if len(words) == 0 {
		return message.text
	}

	count, _ := p.word("count", words)
	return p.fill(message.form(count), words)
}

// fill replaces each placeholder by its word, and leaves one that has none as it is. It makes a single
// pass, so that a player's name that looks like a placeholder is not replaced in turn.
func (p *Phrase) fill(template string, words []string) string {
	var filled strings.Builder
	for {
		before, rest, _ := strings.Cut(template, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			filled.WriteString(template)
			return filled.String()
		}

		word, given := p.word(name, words)
		if !given {
			word = "{" + name + "}"
		}
		filled.WriteString(before)
		filled.WriteString(word)
		template = after
	}
}

// word picks the word that belongs to a placeholder, and reports whether one was given.
func (p *Phrase) word(placeholder string, words []string) (word string, given bool) {
	i := slices.Index(p.placeholders, placeholder)
	if i < 0 || i >= len(words) {
		return "", false
	}
	return words[i], true
}
