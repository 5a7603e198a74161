package tunes

// feverPiece is a fast disco tune in G major, which takes over while a board is in fever. A fever lasts two or three
// sections, so each of them is a chorus. The file notation.go explains how it is written.
var feverPiece = piece{
	key: "G4", feel: straight, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Drum, Tom, "..o. ..o. ..o. ..oo"},
	},
	sections: []section{
		{SongLead, feverDisco, feverHook + `
			Em Bm7  | B5  -   G5  B5  D6  -   B5  A5
			Em      | E6  -   -   -   .   .   E5  F#5`},
		{Organ, feverRush, `
			Am7     | E5  E5  .   G5  .   A5  -   G5
			Bm7     | F#5 F#5 .   A5  .   B5  -   A5
			C       | G5  G5  .   B5  .   C6  -   B5
			D       | A5  B5,A5 F#5 D5 A5 -   .   .
			Am7     | C6  C6  .   A5  .   G5  -   E5
			Bm7     | D6  D6  .   B5  .   A5  -   F#5
			C       | E5  G5  C6  E5  G5  C6  E6  C6
			Dsus D  | D6  -   -   -   D6,D6 A5 F#5 D5`},
		{HollowLead, feverDisco, feverHook + `
			Am7 D   | C6  B5  A5  G5  F#5 G5  A5  D6
			G       | B5  -   G5  -   .   .   D5  D5`},
		{SongLead, feverRush, `
			G       | B5  -   -   D6  -   -   B5  G5
			D/F#    | A5  -   -   D6  -   -   A5  F#5
			Em      | G5  -   -   B5  -   -   E6  D6
			Bm7     | B5  -   A5  B5  .   F#5 A5  B5
			C       | E6  -   -   C6  -   -   G5  A5
			G/B     | D6  -   -   B5  -   -   G5  B5
			Am7     | A5  G5  E5  G5  A5  B5  C6  E6
			D       | D6  .   D6,D6 D6 .  A5  E5  F#5`},
	},
}

// This six-bar opening is played twice, each time with a different two bars after it.
const feverHook = `
	C       | G5  .   G5  E5  G5  -   A5  B5
	D       | A5  .   A5  F#5 A5  -   D6  -
	Bm7     | B5  A5  F#5 D5  F#5 -   A5  F#5
	Em      | G5  .   G5,G5 E5 .  B4  D5  E5
	C       | G5  .   G5  E5  G5  -   A5  B5
	D       | D6  .   D6  B5  A5  -   F#5 A5`

// These are the bands that play the sections.
var (
	feverDisco = []part{
		{BassLine, Bass, "1.8. 1.8. 1.8. 1.88"},
		{Chords, Stab, "..x- ..x- ..x- .x.x"},
		{Chords, Pad, halfBars},
		{Arpeggio, MusicBox, "1234 5432 1234 5654"},
		{Drum, Kick, everyBeat},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, offbeats},
		{Cymbal, Crash, openingStroke},
	}
	feverRush = []part{
		{BassLine, Bass, "1-11 8-1. 1-11 8-5."},
		{Chords, Pluck, "x..x ..x. x..x ..xo"},
		{Chords, Pad, halfBars},
		{Drum, Kick, everyBeat},
		{Drum, Snare, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Hat, "ooxo ooxo ooxo ooxo"},
		{Cymbal, Crash, openingStroke},
	}
)
