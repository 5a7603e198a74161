package store

import (
	"golang.org/x/text/encoding"

	"rensa/logic"
	"rensa/platform/store/tomlfile"
)

// maxDocumentBytes limits settings and rules files.
const maxDocumentBytes = megabyte

// versionKey is the key that holds the version of a file's format. A file without it is of the first version.
const versionKey = "version"

// document is a settings or rules file.
type document struct {
	*tomlfile.Document
	codec encoding.Encoding // the file is saved back in this encoding
}

// parseDocument reads a file that must have no mistake, and whose version must be no later than newest.
func parseDocument(data []byte, newest int64) (*document, error) {
	text, codec, err := decodeFile(data)
	if err != nil {
		return nil, err
	}
	parsed, broken := tomlfile.Parse(text)
	// A newer file may use syntax that is unknown here, so its version is checked before any mistake is reported.
	for _, e := range parsed.Entries {
		if e.Key != versionKey {
			continue
		}
		if err := checkVersion(e.Value.Int, newest); err != nil {
			return nil, atLine(e.Line, err)
		}
	}
	return &document{parsed, codec}, broken
}

// parseSettings reads a settings file, in which a mistake costs only its own line.
func parseSettings(data []byte) (*document, error) {
	text, codec, err := decodeFile(data)
	if err != nil {
		return nil, err
	}
	parsed, broken := tomlfile.ParseAroundMistakes(text)
	for _, e := range parsed.Entries {
		if e.Key == versionKey && e.Value.Int > settingsVersion {
			return nil, atLine(e.Line, checkVersion(e.Value.Int, settingsVersion))
		}
	}
	return &document{parsed, codec}, broken
}

func (d *document) patch(changes []tomlfile.Change) ([]byte, error) {
	return d.codec.NewEncoder().Bytes([]byte(d.Patch(changes)))
}

// firstLines has the line on which each key was first given, to find keys that a document gives twice.
type firstLines map[string]int

func (seen firstLines) note(e tomlfile.Entry) error {
	if first, twice := seen[e.Key]; twice {
		return logic.Errorf("key.repeated", "%q is also given on line %d", e.Key, first)
	}
	seen[e.Key] = e.Line
	return nil
}

// lineOfAny returns the line of the first of some keys that the document gives, or 0 if it gives none.
func (seen firstLines) lineOfAny(keys []string) int {
	for _, key := range keys {
		if line, given := seen[key]; given {
			return line
		}
	}
	return 0
}
