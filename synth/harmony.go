package synth

import (
	"fmt"
	"slices"
	"strings"
)

// A pitch is a MIDI note number: it counts semitones, and middle C is 60. An octave is twelve semitones.
const octave = 12

// A key is the pitch of a major scale's tonic, which is its first note. A piece in a minor key names the major scale
// that has the same notes.
type key int

// majorScale holds the semitones from the tonic to each step of the scale.
var majorScale = [...]int{0, 2, 4, 5, 7, 9, 11}

// pitch returns the pitch that lies so many steps of the scale above the tonic, or below it for a negative number.
func (k key) pitch(steps int) int {
	inOctave := mod(steps, len(majorScale))
	octaves := (steps - inOctave) / len(majorScale)
	return int(k) + majorScale[inOctave] + octave*octaves
}

// The notes of every chord are placed within the octave above these pitches, so that one chord leads smoothly to the
// next.
const (
	lowestBass  = 38 // D2
	lowestChord = 55 // G3
)

// A chord holds the pitches that are played for a chord symbol.
type chord struct {
	bass    int
	fifth   int    // the chord's fifth, for a bass line to move to
	voicing [3]int // the upper notes, from low to high
}

// raised returns the chord so many semitones higher.
func (c chord) raised(by int) chord {
	return chord{c.bass + by, c.fifth + by, [3]int{c.voicing[0] + by, c.voicing[1] + by, c.voicing[2] + by}}
}

// qualities maps each ending of a chord symbol to the chord's upper notes, in semitones above its root. A seventh chord
// leaves its root to the bass.
var qualities = map[string][3]int{
	"": {0, 4, 7}, "m": {0, 3, 7}, "sus": {0, 5, 7},
	"7": {4, 7, 10}, "m7": {3, 7, 10}, "maj7": {4, 7, 11},
}

// parseChord reads a symbol such as "F#m7" or "A/C#". The note after a slash is the bass.
func parseChord(symbol string) (chord, error) {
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
		return chord{}, fmt.Errorf("%q is not a chord", symbol)
	}

	c := chord{bass: above(lowestBass, bass)}
	c.fifth = above(c.bass, root+7)
	for i, interval := range intervals {
		c.voicing[i] = above(lowestChord, root+interval)
	}
	slices.Sort(c.voicing[:])
	return c, nil
}

// parsePitch reads a note such as "C#5"; C4 is middle C.
func parsePitch(name string) (int, error) {
	class, rest, ok := cutNoteName(name)
	if !ok || len(rest) != 1 || rest[0] < '1' || rest[0] > '7' {
		return 0, fmt.Errorf("%q is not a note", name)
	}
	return class + octave*int(rest[0]-'0'+1), nil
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
func above(floor, class int) int { return floor + mod(class-floor, octave) }

// mod returns a remainder that is never negative.
func mod(a, n int) int { return (a%n + n) % n }
