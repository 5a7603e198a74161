package tunes

import (
	"fmt"
	"slices"
	"strings"
)

// Octave is twelve semitones. A pitch is a MIDI note number: it counts semitones, and middle C is 60.
const Octave = 12

// A Key is the pitch of a major scale's tonic, which is its first note. A piece in a minor key names the major scale
// that has the same notes.
type Key int

// majorScale holds the semitones from the tonic to each step of the scale.
var majorScale = [...]int{0, 2, 4, 5, 7, 9, 11}

// Pitch returns the pitch that lies so many steps of the scale above the tonic, or below it for a negative number.
func (k Key) Pitch(steps int) int {
	inOctave := mod(steps, len(majorScale))
	octaves := (steps - inOctave) / len(majorScale)
	return int(k) + majorScale[inOctave] + Octave*octaves
}

// The notes of every chord are placed within the octave above these pitches, so that one chord leads smoothly to the
// next.
const (
	lowestBass  = 38 // D2
	lowestChord = 55 // G3
)

// A Chord holds the pitches that are played for a chord symbol.
type Chord struct {
	Bass    int
	Fifth   int    // the chord's fifth, for a bass line to move to
	Voicing [3]int // the upper notes, from low to high
}

// Raised returns the chord so many semitones higher.
func (c Chord) Raised(by int) Chord {
	return Chord{c.Bass + by, c.Fifth + by, [3]int{c.Voicing[0] + by, c.Voicing[1] + by, c.Voicing[2] + by}}
}

// qualities maps each ending of a chord symbol to the chord's upper notes, in semitones above its root. A seventh chord
// leaves its root to the bass.
var qualities = map[string][3]int{
	"": {0, 4, 7}, "m": {0, 3, 7}, "sus": {0, 5, 7},
	"7": {4, 7, 10}, "m7": {3, 7, 10}, "maj7": {4, 7, 11},
}

// parseChord reads a symbol such as "F#m7" or "A/C#". The note after a slash is the bass.
func parseChord(symbol string) (Chord, error) {
	upper, bassName, inverted := strings.Cut(symbol, "/")
	root, quality, ok := cutNoteName(upper)
	intervals, known := qualities[quality]
	bass := root
	rest := ""
	bassOK := true
	if inverted {
		bass, rest, bassOK = cutNoteName(bassName)
	}
	if !ok || !known || !bassOK || rest != "" {
		return Chord{}, fmt.Errorf("%q is not a chord", symbol)
	}

	c := Chord{Bass: above(lowestBass, bass)}
	c.Fifth = above(c.Bass, root+7)
	for i, interval := range intervals {
		c.Voicing[i] = above(lowestChord, root+interval)
	}
	slices.Sort(c.Voicing[:])
	return c, nil
}

// parsePitch reads a note such as "C#5"; C4 is middle C.
func parsePitch(name string) (int, error) {
	class, rest, ok := cutNoteName(name)
	if !ok || len(rest) != 1 || rest[0] < '1' || rest[0] > '7' {
		return 0, fmt.Errorf("%q is not a note", name)
	}
	return class + Octave*int(rest[0]-'0'+1), nil
}

// cutNoteName takes a letter and its sharp or flat from the start of s. It returns the note's pitch class, which is how
// many semitones it lies above C.
func cutNoteName(s string) (class int, rest string, ok bool) {
	if s == "" || s[0] < 'A' || s[0] > 'G' {
		return 0, s, false
	}
	class = majorScale[strings.IndexByte("CDEFGAB", s[0])]
	if rest, sharp := strings.CutPrefix(s[1:], "#"); sharp {
		return class + 1, rest, true
	}
	if rest, flat := strings.CutPrefix(s[1:], "b"); flat {
		return class - 1, rest, true
	}
	return class, s[1:], true
}

// above returns the first pitch of a class at or above floor.
func above(floor, class int) int { return floor + mod(class-floor, Octave) }

// mod returns a remainder that is never negative.
func mod(a, n int) int { return (a%n + n) % n }
