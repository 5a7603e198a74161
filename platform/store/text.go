package store

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rensa/logic"
)

// DecodeText returns a stream of UTF-8 or UTF-16 as UTF-8 without a byte order mark.
func DecodeText(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	// The encoding is judged by the bytes that have arrived, because the writer of a pipe may be waiting for
	// an answer. An error can be ignored here, as the first read meets it again.
	_, _ = buffered.Peek(2)
	head, _ := buffered.Peek(buffered.Buffered())
	return transform.NewReader(buffered, decoder(head))
}

func decoder(head []byte) transform.Transformer {
	return unicode.BOMOverride(unmarked(head).NewDecoder())
}

// encodings lists the text encodings that a file may be read in, and is then saved back in.
var encodings = [...]encoding.Encoding{
	unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	unicode.UTF8BOM,
}

// unmarked returns the encoding of a text that has no byte order mark. UTF-16 shows by its zero bytes, which
// UTF-8 lacks, and its byte order by which half of a character they are in. A line feed tells that more
// surely than the first letter, which need not be ASCII.
func unmarked(head []byte) encoding.Encoding {
	for pair := range slices.Chunk(head, 2) {
		if string(pair) == "\n\x00" || string(pair) == "\x00\n" {
			head = pair
			break
		}
	}
	if side := bytes.IndexByte(head, 0); side == 0 || side == 1 {
		return encodings[side]
	}
	return unicode.UTF8
}

var errBinary = logic.Errorf("file.binary", "the file is binary, not text")

// decodeFile returns a file's text, and the encoding that gives its bytes back.
func decodeFile(data []byte) (string, encoding.Encoding, error) {
	text, _, err := transform.String(decoder(data), string(data))
	if err != nil || strings.ContainsFunc(text, isBinary) {
		return "", nil, errBinary
	}
	for _, codec := range append([]encoding.Encoding{unicode.UTF8}, encodings[:]...) {
		if again, err := codec.NewEncoder().String(text); err == nil && again == string(data) {
			return text, codec, nil
		}
	}
	firstBad := max(strings.IndexRune(text, utf8.RuneError), 0)
	line := 1 + strings.Count(text[:firstBad], "\n")
	return "", nil, atLine(line, logic.Errorf("file.not_unicode", "the text is not Unicode: save the file as UTF-8"))
}

// isBinary is true of the control codes that no editor leaves in a text.
func isBinary(r rune) bool { return r < '\a' }

func atLine(line int, err error) error { return logic.Errorf("in.line", "line %d: %w", line, err) }
