package text

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// table has the strings of one language by their ids. It never changes once it is made.
type table map[string]*message

// message is one string of a catalogue.
type message struct {
	id   string
	text string // the plural form "other", which for most strings is the only form
	// placeholders lists the placeholders of all the string's forms, in the order in which they first appear.
	placeholders []string
	plurals      map[plural.Form]string // nil if the string has only one form
	language     language.Tag           // whose rules choose among the forms
}

// readTable reads a catalogue. It leaves out each string that is empty or has a stray brace, and all
// of them if the file cannot be parsed.
func readTable(tag language.Tag, file []byte) table {
	entries, err := i18n.ParseMessageBytes(file, toml.Unmarshal)
	if err != nil {
		return nil
	}

	messages := make(table, len(entries))
	for _, entry := range entries {
		forms := []string{entry.Other, entry.Zero, entry.One, entry.Two, entry.Few, entry.Many}
		placeholders, wellFormed := placeholdersIn(forms...)
		if entry.Other == "" || !wellFormed {
			continue
		}

		m := &message{id: entry.ID, text: entry.Other, placeholders: placeholders, language: tag}
		if hasPlurals := cmp.Or(forms[1:]...) != ""; hasPlurals {
			m.plurals = map[plural.Form]string{
				plural.Zero: entry.Zero, plural.One: entry.One, plural.Two: entry.Two, plural.Few: entry.Few, plural.Many: entry.Many,
			}
		}
		messages[m.id] = m
	}
	return messages
}

// placeholdersIn lists the names that stand in braces, and reports whether all the braces are in pairs.
func placeholdersIn(forms ...string) (names []string, wellFormed bool) {
	for _, rest := range forms {
		for strings.Contains(rest, "{") || strings.Contains(rest, "}") {
			before, opened, _ := strings.Cut(rest, "{")
			name, after, closed := strings.Cut(opened, "}")
			if !closed || strings.Contains(before, "}") {
				return nil, false
			}
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
			rest = after
		}
	}
	return names, true
}

// translated returns a copy of the table in which translations take the place of its strings. A string
// stays if its translation is missing, or has a placeholder that the game would not fill.
func (t table) translated(translations table) table {
	merged := maps.Clone(t)
	for id, original := range t {
		if translation, found := translations[id]; found && translation.fits(original) {
			merged[id] = translation
		}
	}
	return merged
}

// fits reports whether a translation uses only placeholders that the original has.
func (m *message) fits(original *message) bool {
	for _, name := range m.placeholders {
		if !slices.Contains(original.placeholders, name) {
			return false
		}
	}
	return true
}

// form returns the plural form for a count, which is written as Number writes it. It is the form
// "other" if the count is no whole number, or if the catalogue lacks the form for it.
//
// The Localizer of go-i18n could choose the form too. It is not used, because it would bring in
// text/template, which adds 3 MB to the program.
func (m *message) form(count string) string {
	if m.plurals == nil {
		return m.text
	}
	number, err := strconv.Atoi(strings.ReplaceAll(count, ",", ""))
	if err != nil || number < 0 {
		return m.text
	}
	// The zeros say that the number has no fraction.
	form := plural.Cardinal.MatchPlural(m.language, number, 0, 0, 0, 0)
	return cmp.Or(m.plurals[form], m.text)
}
