package tunes

// menuPiece is an unhurried song in F major, in the form A A B A. The file notation.go explains how it is written.
var menuPiece = piece{
	key: "F4", feel: lilting, echo: .75,
	tension: []part{
		{Cymbal, Hat, sixteenths},
		{Arpeggio, Pulse, "1.1. 1.1. 1.1. 1.31"},
	},
	sections: []section{
		{Vibraphone, menuTrio, `
			Fmaj7   | A4  -   C5  E5  -   -   D5  C5
			Am7     | E5  -   -   -   -   -   .   C5
			Bbmaj7  | D5  -   F5  A5  -   -   G5  F5
			C       | G5  -   -   -   E5  -   .   .
			Dm7     | F5  -   E5  D5  -   -   A4  C5
			Gm7     | D5  -   -   Bb4 -   -   G4  A4
			Bb      | Bb4 -   D5  F5  -   -   E5  D5
			Csus C  | C5  -   -   -   -   -   .   .`},
		{Vibraphone, menuBand, `
			Fmaj7   | A4  -   C5  E5  -   -   D5  C5
			Am7     | E5  -   -   -   -   -   .   C5
			Bbmaj7  | D5  -   F5  A5  -   -   G5  F5
			C       | G5  -   -   -   E5  -   G5  -
			Dm7     | A5  -   G5  F5  -   -   D5  F5
			Gm7     | G5  -   -   D5  -   -   Bb4 D5
			Csus C7 | C5  -   F5  -   E5  -   G5  -
			F       | F5  -   -   -   -   -   .   .`},
		{Flute, menuMiddle, `
			Bbmaj7  | .   F5  F5  G5  A5  -   F5  -
			Am7     | .   E5  E5  F5  G5  -   C5  -
			Gm7     | .   D5  D5  E5  F5  -   Bb4 -
			Fmaj7   | A4  -   -   C5  -   -   .   .
			Bbmaj7  | .   F5  F5  G5  A5  -   C6  -
			Am7 Dm7 | G5  -   E5  -   F5  -   A5  -
			Gm7     | Bb5 -   -   A5  G5  -   D5  F5
			Csus C  | G5  -   -   -   -   -   .   .`},
		{Flute, menuBand, `
			Fmaj7   | A4  -   C5  E5  -   -   D5  C5
			Am7     | E5  -   -   G5  -   -   E5  C5
			Bbmaj7  | D5  -   F5  A5  -   -   G5  F5
			Am7 Dm7 | E5  -   C5  -   F5  -   .   E5
			Gm7     | D5  -   Bb4 D5  -   -   F5  -
			C7      | E5  -   -   C5  -   -   Bb4 G4
			Bb/F F  | Bb4 -   -   -   A4  -   -   -
			Gm7 C7  | -   -   .   .   .   .   .   G4`},
	},
}

// These are the bands that play the sections.
var (
	menuTrio = []part{
		{BassLine, SoftBass, "1--- --.1 5--- --.."},
		{Chords, Piano, "x--- --o- ..o- ---."},
		{Drum, SoftKick, "x... .... o... ...."},
		{Cymbal, Shaker, quavers},
	}
	menuBand = append([]part{
		{Arpeggio, MusicBox, ".... .... .... .... .... .... 1.2. 3.4."},
		{Drum, Rim, ".... x... .... x..o"},
	}, menuTrio...)
	menuMiddle = []part{
		{BassLine, SoftBass, "1--- --5- 1--- 8-5-"},
		{Chords, Pad, halfBars},
		{Arpeggio, Piano, "1-2- 3-4- 3-2- 3-2-"},
		{Drum, SoftKick, "x... ...o x... ...."},
		{Drum, Rim, backbeat},
		{Cymbal, Shaker, "o.xo o.xo o.xo o.xo"},
	}
)
