package tunes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

func eachScore(t *testing.T, check func(*testing.T, *Score)) {
	t.Helper()
	for track := logic.MenuTrack; track < logic.TrackCount; track++ {
		t.Run(fmt.Sprint("track ", track), func(t *testing.T) {
			s, err := Read(track)
			if err != nil {
				t.Fatal(err)
			}
			check(t, s)
		})
	}
}

func TestPiecesAreLongAndFullyArranged(t *testing.T) {
	eachScore(t, func(t *testing.T, s *Score) {
		bars := 0
		for i, p := range s.Sections {
			bars += len(p.Melody) / StepsPerBar
			for _, earlier := range s.Sections[:i] {
				if slices.Equal(p.Melody, earlier.Melody) {
					t.Errorf("section %d repeats a melody", i+1)
				}
			}
			for _, r := range []Role{Drum, BassLine, Chords} {
				if !slices.ContainsFunc(p.Parts, func(s ScorePart) bool { return s.Role == r }) {
					t.Errorf("section %d has nobody in role %d", i+1, r)
				}
			}
			for _, part := range slices.Concat(p.Parts, s.Tense, s.Fierce) {
				if len(p.Melody)%len(part.Line) != 0 {
					t.Errorf("section %d cuts the pattern of instrument %d short", i+1, part.Instrument)
				}
			}
		}
		if bars < 32 {
			t.Errorf("only %d bars", bars)
		}
	})
}

func TestEveryNoteIsInKey(t *testing.T) {
	eachScore(t, func(t *testing.T, s *Score) {
		for i, p := range s.Sections {
			for step, cell := range p.Melody {
				c := p.ChordAt(step)
				pitches := append(c.Voicing[:], c.Bass, c.Fifth)
				if cell != rest && cell != hold {
					pitches = append(pitches, int(cell))
				}
				for _, pitch := range pitches {
					if !slices.Contains(majorScale[:], mod(pitch-int(s.Tonic), Octave)) {
						t.Fatalf("section %d, bar %d: pitch %d", i+1, step/StepsPerBar+1, pitch)
					}
				}
			}
		}
	})
}

// A long note a semitone above a note of its chord is the clash that everyone hears.
func TestMelodiesAreSingableAndSitOnTheirChords(t *testing.T) {
	eachScore(t, func(t *testing.T, s *Score) {
		for i, p := range s.Sections {
			last := 0
			for step := range p.Melody {
				cell, steps := p.Melody.At(step)
				if steps == 0 {
					continue
				}
				pitch, c, bar := int(cell), p.ChordAt(step), step/StepsPerBar+1
				if last != 0 && max(pitch-last, last-pitch) > Octave {
					t.Errorf("section %d, bar %d leaps more than an octave", i+1, bar)
				}
				last = pitch
				for _, under := range append(c.Voicing[:], c.Bass) {
					if steps >= StepsPerBeat && mod(pitch-under, Octave) == 1 {
						t.Errorf("section %d, bar %d: pitch %d clashes with %d", i+1, bar, pitch, under)
					}
				}
			}
		}
	})
}

func TestReadingABar(t *testing.T) {
	got, err := readSection(section{sheet: "F#m7 A/C# | C4 - . A4,Bb4 C#5,. . B4 -"})
	melody := Line{60, hold, hold, hold, rest, hold, 69, 70, 73, rest, rest, hold, 71, hold, hold, hold}
	chords := []Chord{{42, 49, [3]int{57, 61, 64}}, {49, 52, [3]int{57, 61, 64}}}
	if err != nil || !slices.Equal(got.Melody, melody) || !slices.Equal(got.Chords, chords) {
		t.Errorf("melody %v, chords %v, error %v", got.Melody, got.Chords, err)
	}
}

func TestMistakesInNotationAreNamed(t *testing.T) {
	const good = "A | A4 - - - - - - -"
	for want, s := range map[string]section{
		"bar 2: 7 quavers":     {sheet: good + "\nA | A4 - - - - - -"},
		"3 chords":             {sheet: "D E " + good},
		`"H4" is not a note`:   {sheet: "A | H4 - - - - - - -"},
		`"A" is not a note`:    {sheet: "A | A - - - - - - -"},
		`"A13" is not a chord`: {sheet: "A13 " + good},
		`"A/" is not a chord`:  {sheet: "A/ " + good},
		"15 sixteenths":        {sheet: good, band: []part{{Drum, Kick, "x... x... x... x.."}}},
		`has 'x'`:              {sheet: good, band: []part{{BassLine, Bass, everyBeat}}},
	} {
		_, err := readPiece(&piece{key: "A4", sections: []section{s}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}
