package synth

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

func eachScore(t *testing.T, check func(*testing.T, *score)) {
	t.Helper()
	for name, track := range tracks {
		t.Run(name, func(t *testing.T) {
			s, err := readPiece(pieces[track])
			if err != nil {
				t.Fatal(err)
			}
			check(t, s)
		})
	}
}

func TestPiecesAreLongAndFullyArranged(t *testing.T) {
	eachScore(t, func(t *testing.T, s *score) {
		bars := 0
		for i, p := range s.sections {
			bars += len(p.melody) / stepsPerBar
			for _, earlier := range s.sections[:i] {
				if slices.Equal(p.melody, earlier.melody) {
					t.Errorf("section %d repeats a melody", i+1)
				}
			}
			for _, r := range []role{drum, bassLine, chords} {
				if !slices.ContainsFunc(p.parts, func(s scorePart) bool { return s.role == r }) {
					t.Errorf("section %d has nobody in role %d", i+1, r)
				}
			}
			for _, part := range slices.Concat(p.parts, s.tense) {
				if len(p.melody)%len(part.line) != 0 {
					t.Errorf("section %d cuts %q short", i+1, part.pattern)
				}
			}
		}
		if bars < 32 {
			t.Errorf("only %d bars", bars)
		}
		track := logic.Track(slices.Index(pieces[:], s.piece))
		if 2*blocks(s.piece.echo*60_000/logic.Sound{Track: track}.Tempo()) >= echoBlocks {
			t.Error("the echo is too long for its line")
		}
	})
}

func TestEveryNoteIsInKey(t *testing.T) {
	eachScore(t, func(t *testing.T, s *score) {
		for i, p := range s.sections {
			for step, cell := range p.melody {
				c := p.chords[step/halfBar]
				pitches := append(c.voicing[:], c.bass, c.fifth)
				if cell != rest && cell != hold {
					pitches = append(pitches, int(cell))
				}
				for _, pitch := range pitches {
					if !slices.Contains(majorScale[:], mod(pitch-int(s.tonic), octave)) {
						t.Fatalf("section %d, bar %d: pitch %d", i+1, step/stepsPerBar+1, pitch)
					}
				}
			}
		}
	})
}

// A long note a semitone above a note of its chord is the clash that everyone hears.
func TestMelodiesAreSingableAndSitOnTheirChords(t *testing.T) {
	eachScore(t, func(t *testing.T, s *score) {
		for i, p := range s.sections {
			last := 0
			for step := range p.melody {
				cell, steps := p.melody.at(step)
				if steps == 0 {
					continue
				}
				pitch, c, bar := int(cell), p.chords[step/halfBar], step/stepsPerBar+1
				if last != 0 && max(pitch-last, last-pitch) > octave {
					t.Errorf("section %d, bar %d leaps more than an octave", i+1, bar)
				}
				last = pitch
				for _, under := range append(c.voicing[:], c.bass) {
					if steps >= stepsPerBeat && mod(pitch-under, octave) == 1 {
						t.Errorf("section %d, bar %d: pitch %d clashes with %d", i+1, bar, pitch, under)
					}
				}
			}
		}
	})
}

func TestReadingABar(t *testing.T) {
	got, err := readSection(section{sheet: "F#m7 A/C# | C4 - . A4,Bb4 C#5,. . B4 -"})
	melody := line{60, hold, hold, hold, rest, hold, 69, 70, 73, rest, rest, hold, 71, hold, hold, hold}
	chords := []chord{{42, 49, [3]int{57, 61, 64}}, {49, 52, [3]int{57, 61, 64}}}
	if err != nil || !slices.Equal(got.melody, melody) || !slices.Equal(got.chords, chords) {
		t.Errorf("melody %v, chords %v, error %v", got.melody, got.chords, err)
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
		"15 sixteenths":        {sheet: good, band: []part{{drum, &kick, "x... x... x... x.."}}},
		`has 'x'`:              {sheet: good, band: []part{{bassLine, &bass, everyBeat}}},
	} {
		_, err := readPiece(&piece{key: "A4", sections: []section{s}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}
