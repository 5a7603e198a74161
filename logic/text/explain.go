package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// phrased is an error that logic.Errorf made.
type phrased interface {
	Parts() (id, format string, args []any) //nolint:forbidigo // fmt's own type
}

// Explain says what an error's message says, in the given language.
func Explain(language Language, err error) string {
	if language == English {
		return err.Error()
	}
	switch e := err.(type) { //nolint:errorlint // each layer is translated by itself
	case phrased:
		id, _, args := e.Parts()
		args = slices.Clone(args)
		for i, arg := range args {
			if cause, ok := arg.(error); ok {
				args[i] = Explain(language, cause)
			}
		}
		return fmt.Sprintf(causes[id], args...)
	case interface{ Unwrap() []error }:
		var lines []string
		for _, cause := range e.Unwrap() {
			lines = append(lines, Explain(language, cause))
		}
		return strings.Join(lines, "\n")
	}
	if cause := errors.Unwrap(err); cause != nil && cause.Error() == err.Error() {
		return Explain(language, cause)
	}
	if japanese, known := systemCauses[err.Error()]; known {
		return japanese
	}
	return foreignCause.In(language, err.Error())
}

// Sentence makes one of an explanation, which has no capital and no full stop.
func Sentence(language Language, explanation string) string {
	if language == Japanese {
		return explanation + "。"
	}
	first, size := utf8.DecodeRuneInString(explanation)
	return string(unicode.ToUpper(first)) + explanation[size:] + "."
}

// foreignCause frames a rare message of the system or a library, which is kept to search by.
var foreignCause = phrase("{1}", "予期しないエラーです（{1}）")

// systemCauses translates the common messages of Unix, and those of Windows.
var systemCauses = map[string]string{
	"no such file or directory":                  "ファイルが見つかりません",
	"The system cannot find the file specified.": "ファイルが見つかりません",
	"The system cannot find the path specified.": "フォルダーが見つかりません",
	"not a directory":                            "フォルダーではありません",
	"permission denied":                          "アクセスが許可されていません",
	"operation not permitted":                    "アクセスが許可されていません",
	"Access is denied.":                          "アクセスが許可されていません",
	"no space left on device":                    "ディスクに空きがありません",
	"disk quota exceeded":                        "ディスクに空きがありません",
	"There is not enough space on the disk.":     "ディスクに空きがありません",
	"read-only file system":                      "ディスクが書きこみ禁止です",
	"The media is write protected.":              "ディスクが書きこみ禁止です",
	"input/output error":                         "ディスクを読み書きできません",
	"address already in use":                     "すでに使われています",
	"file too large":                             "ファイルが大きすぎます",

	"The process cannot access the file because it is being used by another process.": "ほかのプログラムがファイルを使っています",
}
