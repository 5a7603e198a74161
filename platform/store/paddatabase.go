package store

import (
	"runtime"
	"strings"

	"golang.org/x/text/transform"

	"rensa/logic"
)

// maxPadDatabaseBytes is several times the size of the community's database.
const maxPadDatabaseBytes = 4 * megabyte

// PadDatabase returns the user's pad mappings for this system: UTF-8, one to a
// line, without comments or blank lines. It is empty if there is no file.
func (s *Store) PadDatabase() (string, error) {
	data, err := readStored(s.PadDatabasePath(), maxPadDatabaseBytes)
	if err != nil {
		return "", err
	}
	// A pad's name in another encoding costs a letter and not the mapping.
	text, _, err := transform.String(decoder(data), string(data))
	if err != nil || strings.ContainsFunc(text, isBinary) {
		return "", logic.Errorf("in.name", "%s: %w", s.PadDatabasePath(), errBinary)
	}
	var mappings strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(text, "\r", "\n")) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' && suitsSystem(line, runtime.GOOS) {
			mappings.WriteString(line + "\n")
		}
	}
	return mappings.String(), nil
}

// suitsSystem reads a mapping's platform, which SDL ignores when it is given one
// line at a time. Another system's mapping would scramble the same pad's buttons.
func suitsSystem(mapping, goos string) bool {
	_, rest, limited := strings.Cut(strings.ToLower(mapping), "platform:")
	platform, _, _ := strings.Cut(rest, ",")
	return !limited || strings.Replace(strings.TrimSpace(platform), "mac os x", "darwin", 1) == goos
}
