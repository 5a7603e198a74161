package text

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	sentence = New("explain.sentence", "explanation")

	// unexpected is the phrase around a rare message of the system or a library. The message itself stays in English,
	// so that the user can search for it.
	unexpected = New("explain.unexpected", "message")
)

// translatable is an error that logic.Errorf made.
type translatable interface {
	error
	Parts() (id, format string, args []any) //nolint:forbidigo // fmt's own type
}

// Explain says what an error's message says, in the given language.
func Explain(language Language, err error) string {
	if language == English {
		return err.Error()
	}

	switch e := err.(type) { //nolint:errorlint // each layer is translated by itself
	case translatable:
		return translate(language, e)
	case interface{ Unwrap() []error }:
		var lines []string
		for _, cause := range e.Unwrap() {
			lines = append(lines, Explain(language, cause))
		}
		return strings.Join(lines, "\n")
	}

	// A wrapper that adds no words of its own is explained by what it wraps.
	if cause := errors.Unwrap(err); cause != nil && cause.Error() == err.Error() {
		return Explain(language, cause)
	}
	if phrase, known := systemErrors[err.Error()]; known {
		return phrase.In(language)
	}
	return unexpected.In(language, err.Error())
}

// translate returns an error's message in a language, which it finds by the error's id. The English catalogue has the
// error's format with a placeholder for each formatting verb, and so gives each argument its name.
func translate(language Language, err translatable) string {
	id, format, args := err.Parts()
	id = "error." + id
	original, found := English.table()[id]
	verbs := verbsIn(format)
	if !found || len(verbs) != len(args) {
		return unexpected.In(language, err.Error())
	}

	words := make([]string, len(args))
	for i, arg := range args {
		if cause, isError := arg.(error); isError {
			words[i] = Explain(language, cause)
		} else {
			words[i] = fmt.Sprintf(verbs[i], arg)
		}
	}
	return New(id, original.placeholders...).In(language, words...)
}

// verbsIn lists the verbs of a format of package fmt, such as "%d" and "%.40q".
func verbsIn(format string) []string {
	var verbs []string
	for _, rest := range strings.Split(format, "%")[1:] {
		end := strings.IndexFunc(rest, unicode.IsLetter)
		verbs = append(verbs, "%"+rest[:end+1])
	}
	return verbs
}

// Sentence gives a capital and a full stop, as the language needs, to a text such as Explain returns.
func Sentence(language Language, explanation string) string {
	if language.hasCapitals() {
		first, size := utf8.DecodeRuneInString(explanation)
		explanation = string(unicode.ToUpper(first)) + explanation[size:]
	}
	return sentence.In(language, explanation)
}

// systemErrors has the common messages of Unix and of Windows. The system's errors carry no id of
// ours, and their numbers differ between systems, so these alone are known by their words.
var systemErrors = map[string]*Phrase{
	"no such file or directory":                  New("system.no_file"),
	"The system cannot find the file specified.": New("system.no_file"),
	"The system cannot find the path specified.": New("system.no_folder"),
	"not a directory":                            New("system.not_a_folder"),
	"permission denied":                          New("system.denied"),
	"operation not permitted":                    New("system.denied"),
	"Access is denied.":                          New("system.denied"),
	"no space left on device":                    New("system.disk_full"),
	"disk quota exceeded":                        New("system.disk_full"),
	"There is not enough space on the disk.":     New("system.disk_full"),
	"read-only file system":                      New("system.read_only"),
	"The media is write protected.":              New("system.read_only"),
	"input/output error":                         New("system.disk_fault"),
	"address already in use":                     New("system.address_in_use"),
	"file too large":                             New("system.too_large"),

	"The process cannot access the file because it is being used by another process.": New("system.file_in_use"),
}
