package tunes

// fukuPiece is a textbook exercise for harpsichord in F sharp minor, whose chords go round the circle of fifths. Its
// hook ends each question with a hoot. In its middle the class sits an exam under a ticking clock. The file notation.go
// explains how it is written.
var fukuPiece = piece{
	key: "A4", feel: straight, echo: .5,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1323 1323 1323 4323"},
	},
	fury: []part{
		{Chords, Choir, halfBars},
		{Drum, Tom, "o.oo .... o.oo ..oo"},
	},
	sections: []section{
		{Harpsichord, fukuLecture, fukuHook + `
			Bm C#m  | D5,E5 F#5 B5 F#5 E5,F#5 G#5 C#6 G#5
			F#m     | A5  -   F#5 -   .   .   .   .`},
		{Flute, fukuStudy, fukuVerse + `
			Bm7     | D6  C#6 B5  A5  F#5 -   B5  A5
			C#m     | G#5 -   -   -   .   .   E5  C#5`},
		{Organ, fukuLecture, fukuHook + `
			D E     | F#5,G#5 A5 D6 A5 G#5,A5 B5 E6 B5
			A       | C#6 -   A5  -   .   .   .   .`},
		{Vibraphone, fukuExam, `
			F#m     | C#6 -   A5  -   .   .   .   .
			C#m/E   | G#5 -   E5  -   .   .   .   C#5
			D       | F#5 -   -   E5  F#5 -   A5  -
			A/C#    | E5  -   -   -   .   .   .   .
			Bm      | B5  -   F#5 -   .   .   .   .
			F#m/A   | A5  -   C#5 -   .   .   .   F#5
			D       | A5  -   B5  -   C#6 -   D6  -
			Esus E  | B5  -   -   -   G#5 -   E5  -`},
		{Harpsichord, fukuStudy, `
			A       | A5,G#5 A5,E5 C#5,E5 A4,C#5 E5 A5 C#6 A5
			E/G#    | B5,A5 B5,G#5 E5,G#5 B4,E5 G#5 B5 E6 B5
			F#m     | A5,G#5 A5,F#5 C#5,F#5 A4,C#5 F#5 A5 C#6 A5
			C#m     | G#5 -   E5  -   .   C#5,D5 E5,F#5 G#5
			D       | A5,F#5 D5,F#5 A5 D6 B5,G#5 E5,G#5 B5 D6
			A       | C#6,A5 E5,A5 C#6 E6 D6  C#6 B5  A5
			Bm7     | B5,A5 F#5,E5 D5,E5 F#5,A5 B5 D6 C#6 B5
			C#m     | C#6 -   G#5 -   .   .   G#5 E5`},
		{HollowLead, fukuLecture, fukuVerse + `
			Bm7     | B5  A5  F#5 D5  B4  D5  F#5 A5
			C#m     | G#5 -   E5  -   C#5 .   .   .`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	fukuHook = `
		F#m     | F#5 C#5,F#5 A5 F#5,A5 C#6 B5,A5 G#5 A5
		Bm      | B5  -   F#5 -   .   D5,E5 F#5 D5
		E       | E5  B4,E5 G#5 E5,G#5 B5 A5,G#5 F#5 G#5
		A       | A5  -   E5  -   .   C#5,D5 E5 C#5
		D       | D5  A4,D5 F#5 D5,F#5 A5 G#5,F#5 E5 F#5
		C#m     | G#5 -   C#5 -   .   E5,F#5 G#5 E5`
	fukuVerse = `
		D       | F#5 -   -   G#5 A5  -   D5  -
		E       | G#5 -   -   A5  B5  -   E5  -
		C#m7    | E5  -   G#5 B5  -   A5  G#5 E5
		F#m     | A5  G#5 F#5 -   .   .   C#5 E5
		D       | F#5 -   -   G#5 A5  -   D6  -
		A/C#    | C#6 -   -   B5  A5  -   E5  A5`
)

// These are the bands that play the sections.
var (
	fukuLecture = []part{
		{BassLine, Bass, "1-8- 5-8- 1-8- 5-1-"},
		{Chords, Pad, halfBars},
		{Arpeggio, Pluck, "..3. 2.3. ..3. 2.1."},
		{Drum, Kick, "x... .... x.o. ...."},
		{Drum, Snare, backbeat},
		{Drum, Timpani, closingFill},
		{Cymbal, Hat, quavers},
		{Cymbal, Crash, openingStroke},
	}
	fukuStudy = []part{
		{BassLine, Bass, "1--. 5--. 8--. 5--."},
		{Chords, Piano, "x-.. o-.. x-.. o-.."},
		{Drum, SoftKick, "x... .... x... ...."},
		{Drum, Rim, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
	fukuExam = []part{
		{BassLine, SoftBass, "1--- ---- 1--- ----"},
		{Chords, Choir, halfBars},
		{Arpeggio, Pluck, ".... .... 1.2. 3.2."},
		{Drum, Woodblock, "x... o... x... o..."},
		{Drum, Timpani, closingFill},
	}
)
