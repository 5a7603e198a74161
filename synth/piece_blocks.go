package synth

// blocksPiece drives along in E minor on a rhythm of three, three and two. It opens out into G major for its chorus,
// then rests before coming round. The file notation.go explains how it is written.
var blocksPiece = piece{
	key: "G4", feel: straight, echo: .75, hook: 2,
	tension: []part{
		{cymbal, &shaker, sixteenths},
		{arpeggio, &pulse, "4141 4141 4141 4143"},
		{drum, &tom, "o..o ..o. .... o.o."},
	},
	sections: []section{
		{&hollowLead, blocksVerse, `
			Em      | B4  -   -   E5  -   -   G5  F#5
			Em7     | E5  -   B4  -   D5  -   E5  -
			Cmaj7   | G5  -   -   E5  -   -   B4  C5
			D       | D5  -   A4  -   F#5 -   .   .
			Em      | B4  -   -   E5  -   -   G5  A5
			G       | B5  -   G5  -   D5  -   G5  -
			Am7     | A5  -   -   G5  -   -   E5  G5
			Bm7     | F#5 -   -   -   -   -   .   .`},
		{&hollowLead, append([]part{{chords, &pad, halfBars}}, blocksVerse...), `
			Em      | B4  -   -   E5  -   -   G5  F#5
			Em7     | E5  -   B4  -   D5  -   E5  -
			Cmaj7   | G5  -   -   E5  -   -   G5  B5
			D       | A5  -   F#5 -   D5  -   .   .
			Am7     | C5  -   -   E5  -   -   A5  G5
			Bm7     | F#5 -   D5  -   B4  -   D5  -
			C D     | E5  -   -   G5  F#5 -   D5  -
			Em      | E5  -   -   -   -   .   E5  F#5`},
		{&songLead, blocksChorus, `
			C       | G5  -   -   -   .   E5  G5  A5
			G       | B5  -   -   A5  -   -   G5  -
			D       | A5  -   -   -   .   D5  F#5 A5
			Em      | G5  -   -   F#5 -   -   E5  -
			Am7     | E5  -   -   -   .   C5  E5  G5
			G/B     | D5  -   -   G5  -   -   B5  -
			C       | C6  -   -   B5  -   -   G5  E5
			Dsus D  | A5  -   -   -   -   .   E5  F#5`},
		{&songLead, blocksChorus, `
			C       | G5  -   -   -   .   E5  G5  A5
			G       | B5  -   -   A5  -   -   G5  -
			D       | A5  -   -   -   .   F#5 A5  C6
			Em      | B5  -   -   G5  -   -   E5  -
			Am7     | C5  E5  G5  A5  -   -   G5  E5
			D       | D5  F#5 A5  B5  -   -   A5  F#5
			G       | G5  -   -   -   -   -   D5  -
			Bm7     | F#5 -   -   -   -   -   .   .`},
		{&vibraphone, blocksInterlude, `
			Cmaj7   | E5  -   -   B4  -   -   G4  -
			D       | A4  -   -   -   -   -   D5  -
			Bm7     | F#5 -   -   D5  -   -   A4  -
			Em      | B4  -   -   -   -   -   .   .
			Am7     | E5  -   -   C5  -   -   G4  -
			Bm7     | A4  -   -   B4  -   -   D5  -
			Cmaj7   | E5  -   -   G5  -   -   B5  -
			Bsus Bm | F#5 -   -   -   -   -   D5  A4`},
	},
}

// These are the bands that play the sections.
var (
	blocksVerse = []part{
		{bassLine, &bass, "1-1. 1-8- 1-1. 8-5-"},
		{chords, &piano, "x--- -.o- ---. o--."},
		{arpeggio, &pluck, "..1. 3..2 ..1. 3.2."},
		{drum, &kick, "x... ..x. ..o. ...."},
		{drum, &snare, backbeat},
		{drum, &tom, closingFill},
		{cymbal, &hat, "x.o. x.o. x.o. x.oo"},
	}
	blocksChorus = []part{
		{bassLine, &bass, "1-1- 8.1- 1-1- 8.5-"},
		{chords, &pad, halfBars},
		{arpeggio, &pluck, "1234 2343 1234 5432"},
		{drum, &kick, everyBeat},
		{drum, &snare, backbeat},
		{drum, &tom, closingFill},
		{cymbal, &hat, offbeats},
		{cymbal, &crash, openingStroke},
	}
	blocksInterlude = []part{
		{bassLine, &softBass, "1--- --1- ---- 5---"},
		{chords, &pad, halfBars},
		{arpeggio, &pluck, "1..2 ..3. 1..2 ..4."},
		{drum, &softKick, "x... ..o. .... ...."},
		{drum, &rim, ".... .... .... x..."},
		{drum, &snare, closingFill},
		{cymbal, &shaker, quavers},
	}
)
