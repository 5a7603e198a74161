package store

import (
	"encoding/json"
	"errors"
	"strings"

	"rensa/logic"
)

// maxJSONBytes limits the size of a JSON file. It is several times that of a full roster with every record filled.
const maxJSONBytes = 64 * megabyte

// versioned begins each of the store's JSON files.
type versioned struct {
	Version int64 `json:"version"`
}

func (v *versioned) version() int64 { return v.Version }

// jsonFile is a pointer to the contents of one of the store's JSON files.
type jsonFile interface{ version() int64 }

// readJSON reads a file of the given version. A missing or empty file leaves the contents as they are.
func readJSON(path string, newest int64, contents jsonFile) error {
	data, err := readStored(path, maxJSONBytes)
	if err != nil {
		return leftAlone(err)
	}
	if len(data) == 0 {
		return nil
	}
	if err := parseJSON(data, newest, contents); err != nil {
		return leftAlone(logic.Errorf("in.name", "%s: %w", path, err))
	}
	return nil
}

// parseJSON reads a file whose every version, up to the newest, fits the same contents.
func parseJSON(data []byte, newest int64, contents jsonFile) error {
	text, _, err := openJSON(data, newest)
	if err != nil {
		return err
	}
	return decodeJSON(text, contents)
}

// openJSON returns a file's text and its version, which this build must know.
func openJSON(data []byte, newest int64) (text string, version int64, err error) {
	text, _, err = decodeFile(data)
	if err != nil {
		return "", 0, err
	}
	var head versioned
	if err := json.Unmarshal([]byte(text), &head); err != nil {
		return "", 0, damaged(text, err)
	}
	return text, head.Version, checkVersion(head.Version, newest)
}

// decodeJSON decodes text into the contents, or says how the file is damaged.
func decodeJSON(text string, contents jsonFile) error {
	if err := decodeStrictly(text, contents); err != nil {
		return damaged(text, err)
	}
	return nil
}

// decodeStrictly refuses a key that it does not know, because the next save would lose that key.
func decodeStrictly(text string, contents jsonFile) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(contents)
}

// damaged says that a file is not the JSON that it should be, and on which line if the decoder tells.
func damaged(text string, err error) error {
	offset := int64(-1)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = wrong.Offset
		err = logic.Errorf("file.unexpected", "unexpected %s", wrong.Value)
	}
	err = logic.Errorf("file.damaged", "the file is damaged: %w", err)
	if offset < 0 {
		return err
	}
	before := text[:min(int(offset), len(text))]
	return atLine(1+strings.Count(before, "\n"), err)
}

// encodeJSON returns what a file is to hold, unless that could not be read again.
func encodeJSON(path string, contents jsonFile) ([]byte, error) {
	data, err := json.MarshalIndent(contents, "", "  ")
	if err != nil {
		return nil, cannotWrite(path, err)
	}
	if len(data) >= maxJSONBytes {
		return nil, logic.Errorf("file.too_large", "%s: the file is larger than the limit of %d MB", path, maxJSONBytes/megabyte)
	}
	return append(data, '\n'), nil
}

func (s *Store) writeJSON(path string, contents jsonFile) error {
	data, err := encodeJSON(path, contents)
	if err != nil {
		return err
	}
	return s.write(path, data)
}
