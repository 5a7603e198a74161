package store

import (
	"runtime"
	"strings"

	"golang.org/x/text/transform"

	"rensa/logic"
)

// maxPadDatabaseBytes is several times the size of SDL_GameControllerDB, the public list of pad mappings.
const maxPadDatabaseBytes = 4 * megabyte

// PadDatabase returns the user's pad mappings for this system: UTF-8, one to a
// line, without comments or blank lines. It is empty if there is no file.
func (s *Store) PadDatabase() (string, error) {
	data, err := readStored(s.PadDatabasePath(), maxPadDatabaseBytes)
	if err != nil {
		return "", err
	}
	// A pad's name that is in another encoding may lose a letter, but its mapping still works.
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

// suitsSystem reports whether a pad mapping is meant for an operating system. SDL does not check that when it is given
// one line at a time, and another system's mapping would scramble the same pad's buttons.
func suitsSystem(mapping, goos string) bool {
	_, rest, limited := strings.Cut(strings.ToLower(mapping), "platform:")
	platform, _, _ := strings.Cut(rest, ",")
	return !limited || strings.Replace(strings.TrimSpace(platform), "mac os x", "darwin", 1) == goos
}
