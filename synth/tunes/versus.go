package tunes

// versusPiece is bright and bouncing, in A major: two verses, a quiet bridge that climbs, and two choruses. The file
// notation.go explains how it is written.
var versusPiece = piece{
	key: "A4", feel: straight, echo: .75, hook: 3,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1.11 .11. 1.11 .131"},
		{Drum, Tom, "o... ..o. .... ..oo"},
	},
	sections: []section{
		{SongLead, versusVerse, `
			A       | E5  -   C#5 E5  -   A5  -   G#5
			F#m     | F#5 -   -   E5  C#5 -   .   .
			D       | D5  -   F#5 A5  -   F#5 E5  D5
			E       | E5  -   -   B4  -   -   .   .
			A       | E5  -   C#5 E5  -   A5  -   B5
			F#m     | C#6 -   -   B5  A5  -   F#5 .
			Bm7 E   | D5  F#5 A5  -   G#5 -   E5  -
			A       | F#5 E5  -   -   -   -   .   .`},
		{SongLead, append([]part{{Arpeggio, MusicBox, ".... ..3. .... 2.4."}}, versusVerse...), `
			A       | E5  -   C#5 E5  -   A5  -   G#5
			F#m     | F#5 -   -   E5  C#5 -   .   .
			D       | D5  -   F#5 A5  -   F#5 E5  D5
			C#m7    | E5  -   -   G#5 -   -   .   .
			D       | F#5 -   D5  F#5 -   A5  -   B5
			C#m F#m | G#5 -   E5  -   A5  -   C#5 -
			Bm7 E   | D5  -   F#5 -   E5  -   B4  C#5
			A       | A4  -   -   -   -   -   .   .`},
		{Flute, versusBridge, `
			F#m7    | .   .   A4  B4  C#5 -   E5  -
			C#m7    | E5  -   -   C#5 B4  -   G#4 -
			Dmaj7   | .   .   F#4 A4  C#5 -   E5  D5
			A/C#    | C#5 -   -   B4  A4  -   E4  -
			Bm7     | .   .   B4  C#5 D5  -   F#5 -
			C#m7    | .   .   C#5 D5  E5  -   G#5 -
			D       | A5  -   -   F#5 -   -   A5  -
			Esus E  | B5  -   -   -   -   .   E5  G#5`},
		{SongLead, versusChorus, `
			Dmaj7   | A5  -   -   F#5 -   A5  B5  -
			E       | B5  -   -   G#5 -   E5  F#5 -
			C#m7    | G#5 -   -   E5  -   G#5 B5  -
			F#m     | A5  -   G#5 F#5 -   -   .   C#5
			Bm7     | D5  -   F#5 -   A5  -   F#5 D5
			E       | E5  -   G#5 -   B5  -   A5  B5
			A       | C#6 -   -   B5  -   A5  E5  -
			A/C#    | -   -   -   -   .   E5  F#5 G#5`},
		{SongLead, versusChorus, `
			Dmaj7   | A5  -   -   F#5 -   A5  B5  -
			E       | B5  -   -   G#5 -   E5  F#5 -
			C#m7    | G#5 -   -   E5  -   G#5 B5  -
			F#m     | C#6 -   B5  A5  -   -   .   F#5
			Bm7     | D5  F#5 A5  -   B5  -   A5  -
			Esus E  | E5  -   A5  -   G#5 -   B5  -
			A       | A5  -   -   -   -   -   .   .
			Esus E  | .   .   .   .   .   .   B4  C#5,D5`},
	},
}

// These are the bands that play the sections.
var (
	versusVerse = []part{
		{BassLine, Bass, "1--1 ..1- 5--. 8-5-"},
		{Chords, Piano, "x--o --.. ..x- ..o-"},
		{Drum, Kick, "x... ..o. x... ...."},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, quavers},
	}
	versusBridge = []part{
		{BassLine, SoftBass, "1--- --1- 5--- --1-"},
		{Chords, Pad, halfBars},
		{Arpeggio, Pluck, "1.2. 3.4. 3.2. 3.2."},
		{Drum, SoftKick, "x... .... ..x. ...."},
		{Drum, Rim, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
	versusChorus = []part{
		{BassLine, Bass, "1-8. 1-8. 1-8. 5-8."},
		{Chords, Pad, halfBars},
		{Chords, Pluck, "..o. ..o. ..o. .o.o"},
		{Arpeggio, MusicBox, "1..2 ..3. 4..3 ..2."},
		{Drum, Kick, everyBeat},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, "o.xo o.x. o.xo o.xo"},
		{Cymbal, Crash, openingStroke},
	}
)
