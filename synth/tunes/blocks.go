package tunes

// blocksPiece drives along in E minor on a rhythm of three, three and two. It opens out into G major for its chorus,
// then rests before coming round. The file notation.go explains how it is written.
var blocksPiece = piece{
	key: "G4", feel: straight, echo: .75, hook: 2,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "4141 4141 4141 4143"},
		{Drum, Tom, "o..o ..o. .... o.o."},
	},
	sections: []section{
		{HollowLead, blocksVerse, `
			Em      | B4  -   -   E5  -   -   G5  F#5
			Em7     | E5  -   B4  -   D5  -   E5  -
			Cmaj7   | G5  -   -   E5  -   -   B4  C5
			D       | D5  -   A4  -   F#5 -   .   .
			Em      | B4  -   -   E5  -   -   G5  A5
			G       | B5  -   G5  -   D5  -   G5  -
			Am7     | A5  -   -   G5  -   -   E5  G5
			Bm7     | F#5 -   -   -   -   -   .   .`},
		{HollowLead, append([]part{{Chords, Pad, halfBars}}, blocksVerse...), `
			Em      | B4  -   -   E5  -   -   G5  F#5
			Em7     | E5  -   B4  -   D5  -   E5  -
			Cmaj7   | G5  -   -   E5  -   -   G5  B5
			D       | A5  -   F#5 -   D5  -   .   .
			Am7     | C5  -   -   E5  -   -   A5  G5
			Bm7     | F#5 -   D5  -   B4  -   D5  -
			C D     | E5  -   -   G5  F#5 -   D5  -
			Em      | E5  -   -   -   -   .   E5  F#5`},
		{SongLead, blocksChorus, `
			C       | G5  -   -   -   .   E5  G5  A5
			G       | B5  -   -   A5  -   -   G5  -
			D       | A5  -   -   -   .   D5  F#5 A5
			Em      | G5  -   -   F#5 -   -   E5  -
			Am7     | E5  -   -   -   .   C5  E5  G5
			G/B     | D5  -   -   G5  -   -   B5  -
			C       | C6  -   -   B5  -   -   G5  E5
			Dsus D  | A5  -   -   -   -   .   E5  F#5`},
		{SongLead, blocksChorus, `
			C       | G5  -   -   -   .   E5  G5  A5
			G       | B5  -   -   A5  -   -   G5  -
			D       | A5  -   -   -   .   F#5 A5  C6
			Em      | B5  -   -   G5  -   -   E5  -
			Am7     | C5  E5  G5  A5  -   -   G5  E5
			D       | D5  F#5 A5  B5  -   -   A5  F#5
			G       | G5  -   -   -   -   -   D5  -
			Bm7     | F#5 -   -   -   -   -   .   .`},
		{Vibraphone, blocksInterlude, `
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
		{BassLine, Bass, "1-1. 1-8- 1-1. 8-5-"},
		{Chords, Piano, "x--- -.o- ---. o--."},
		{Arpeggio, Pluck, "..1. 3..2 ..1. 3.2."},
		{Drum, Kick, "x... ..x. ..o. ...."},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, "x.o. x.o. x.o. x.oo"},
	}
	blocksChorus = []part{
		{BassLine, Bass, "1-1- 8.1- 1-1- 8.5-"},
		{Chords, Pad, halfBars},
		{Arpeggio, Pluck, "1234 2343 1234 5432"},
		{Drum, Kick, everyBeat},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, offbeats},
		{Cymbal, Crash, openingStroke},
	}
	blocksInterlude = []part{
		{BassLine, SoftBass, "1--- --1- ---- 5---"},
		{Chords, Pad, halfBars},
		{Arpeggio, Pluck, "1..2 ..3. 1..2 ..4."},
		{Drum, SoftKick, "x... ..o. .... ...."},
		{Drum, Rim, ".... .... .... x..."},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
)
