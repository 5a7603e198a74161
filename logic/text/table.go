package text

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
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
	plurals      *i18n.Localizer // chooses among the forms; nil if there is only one
}

// readTable reads a catalogue. It leaves out each string that is empty or has a stray brace, and all
// of them if the file cannot be parsed.
func readTable(tag language.Tag, file []byte) table {
	entries, err := i18n.ParseMessageBytes(file, toml.Unmarshal)
	if err != nil {
		return nil
	}

	bundle := i18n.NewBundle(tag)
	localizer := i18n.NewLocalizer(bundle)
	messages := make(table, len(entries))
	for _, entry := range entries {
		forms := []string{entry.Other, entry.Zero, entry.One, entry.Two, entry.Few, entry.Many}
		placeholders, wellFormed := placeholdersIn(forms...)
		if entry.Other == "" || !wellFormed {
			continue
		}

		m := &message{id: entry.ID, text: entry.Other, placeholders: placeholders}
		if hasPlurals := cmp.Or(forms[1:]...) != ""; hasPlurals {
			// The library refuses a language whose plural rules it does not know. The string then has only one form.
			if err := bundle.AddMessages(tag, entry); err == nil {
				m.plurals = localizer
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

// form returns the plural form for a count, which is written as Number writes it.
func (m *message) form(count string) string {
	if m.plurals == nil {
		return m.text
	}

	// The library only chooses the plural form. Its templates would let a catalogue run code, so they are off.
	form, err := m.plurals.Localize(&i18n.LocalizeConfig{
		MessageID:      m.id,
		PluralCount:    strings.ReplaceAll(count, ",", ""),
		TemplateParser: template.IdentityParser{},
	})
	if err != nil {
		return m.text // the count is no number, or the catalogue lacks the form for it
	}
	return form
}
