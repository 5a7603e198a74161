package text

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// Language is a language that the game speaks. The zero value is English.
type Language struct {
	translation *catalogue // nil for English
}

// These are the languages that the code refers to by name. Any other needs only its file in the folder catalogues.
var (
	English  = Language{}
	Japanese = builtIn("ja")
)

// catalogue is the file of one language, which is read when its first string is needed.
type catalogue struct {
	tag   language.Tag
	table func() table
}

//go:embed catalogues/*.toml
var files embed.FS

var english = &catalogue{language.English, sync.OnceValue(func() table {
	return readTable(language.English, readFile("en"))
})}

// languages has an entry for each embedded file. English is first, which makes it the default.
var languages = listLanguages()

func listLanguages() []Language {
	list := []Language{English}
	entries, _ := files.ReadDir("catalogues") // the compiler has checked that the folder is there
	for _, entry := range entries {
		code := strings.TrimSuffix(entry.Name(), ".toml")
		if code != "en" {
			list = append(list, newLanguage(code, func() []byte { return readFile(code) }))
		}
	}
	return list
}

// readFile returns the embedded catalogue of a language, or nothing if there is none.
func readFile(code string) []byte {
	contents, _ := files.ReadFile(path.Join("catalogues", code+".toml"))
	return contents
}

// newLanguage makes a language from its code, such as "pt-BR", and a function that fetches its catalogue.
func newLanguage(code string, fetch func() []byte) Language {
	tag := language.Make(code)
	load := func() table {
		return english.table().translated(readTable(tag, fetch()))
	}
	return Language{&catalogue{tag, sync.OnceValue(load)}}
}

// builtIn returns the embedded language that has exactly the given code.
func builtIn(code string) Language {
	i := slices.IndexFunc(languages, func(l Language) bool { return l.String() == code })
	return languages[i]
}

// ForLocale picks the language for a system locale such as "ja_JP.UTF-8", or English if none suits it.
func ForLocale(locale string) Language { return match(languages, locale) }

func match(candidates []Language, locale string) Language {
	// A Unix locale may end with an encoding or a variant, which is no part of a language tag.
	if end := strings.IndexAny(locale, ".@"); end >= 0 {
		locale = locale[:end]
	}

	tags := make([]language.Tag, len(candidates))
	for i, candidate := range candidates {
		tags[i] = candidate.catalogue().tag
	}
	_, best, confidence := language.NewMatcher(tags).Match(language.Make(locale))
	if confidence == language.No {
		return English
	}
	return candidates[best]
}

// String returns the language's code, such as "ja".
func (l Language) String() string { return l.catalogue().tag.String() }

// Load reads the language's strings now, so that their first use need not wait. Any goroutine may call it.
func (l Language) Load() { l.table() }

func (l Language) table() table { return l.catalogue().table() }

func (l Language) catalogue() *catalogue {
	if l.translation == nil {
		return english
	}
	return l.translation
}

// hasCapitals reports whether the language is written in a script that has capital letters.
func (l Language) hasCapitals() bool {
	script, _ := l.catalogue().tag.Script()
	return slices.Contains([]string{"Latn", "Cyrl", "Grek"}, script.String())
}
