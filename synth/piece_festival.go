package synth

// festivalPiece is a dance for flute and drums, on five notes of B minor. The drums have its middle nearly to
// themselves. The file notation.go explains how it is written.
var festivalPiece = piece{
	key: "D4", feel: straight, echo: .5,
	tension: []part{
		{cymbal, &shaker, sixteenths},
		{arpeggio, &pulse, "1.14 1.14 1.14 3.21"},
		{drum, &tom, "..oo ..o. ..oo .o.o"},
	},
	sections: []section{
		{&songLead, festivalDance, festivalHook + `
			Em7 A   | E5  F#5 A5  F#5 E5  -   D5  A4
			Bm      | B4  .   B4,B4 B4 .  .   .   .`},
		{&marimba, festivalStreet, festivalVerse + `
			Em7     | B5  A5  F#5 E5  D5  E5  F#5 A5
			F#m     | F#5 -   -   -   .   .   F#5 A5`},
		{&flute, festivalDance, festivalHook + `
			Em7 A   | B5  A5  F#5 A5  E5  F#5 A5  -
			Bm      | B5  -   -   -   .   .   F#5 A5`},
		{&flute, festivalDrums, `
			Bm      | B5  -   -   -   -   -   A5,B5 A5
			Bm      | F#5 -   -   -   .   .   .   .
			G       | D5  -   -   E5  F#5 -   A5  -
			A       | E5  -   -   -   .   .   .   .
			Em7     | B4  D5  E5  -   D5  E5  F#5 -
			F#m7    | E5  F#5 A5  -   F#5 A5  B5  -
			G       | D6  -   B5  -   D6  -   B5  D6
			Asus A  | E6  -   -   -   .   .   F#5 A5`},
		{&hollowLead, festivalDance, festivalVerse + `
			G A     | B5  D6  B5  A5  E5  F#5 A5  E5
			Bm      | F#5 -   -   -   .   .   F#5 A5`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	festivalHook = `
		Bm      | B5  -   B5  A5  B5  .   F#5 A5
		G       | B5  D6  B5  A5  F#5 -   E5  D5
		A       | E5  -   E5  F#5 A5  .   F#5 E5
		D F#m   | F#5 .   F#5,F#5 F#5 .  .  F#5 A5
		Bm      | B5  -   B5  A5  B5  .   F#5 A5
		G       | B5  D6  E6  D6  B5  -   A5  F#5`
	festivalVerse = `
		G       | D5  -   B4  D5  E5  -   D5  -
		A       | E5  F#5 -   E5  A4  -   .   .
		F#m7    | F#5 -   E5  F#5 A5  -   F#5 -
		Bm      | F#5 E5  D5  E5  B4  -   .   .
		G       | D5  -   B4  D5  E5  -   F#5 -
		A       | A5  F#5 -   A5  B5  -   A5  -`
)

// These are the bands that play the sections.
var (
	festivalDance = []part{
		{bassLine, &bass, "1-.1 8-1. 1-.1 8-5."},
		{chords, &pluck, "..x. ..xo ..x. ..x."},
		{chords, &pad, halfBars},
		{drum, &taiko, "x... x.oo x... x.o."},
		{drum, &rim, "..o. x... ..o. x..o"},
		{drum, &tom, closingFill},
		{cymbal, &hat, "x.oo x.oo x.oo x.oo"},
		{cymbal, &crash, openingStroke},
	}
	festivalStreet = []part{
		{bassLine, &bass, "1--. ..1. 5--. 1-5."},
		{chords, &piano, "x-.. ..o- .... x-.."},
		{drum, &taiko, "x... ..o. x... ...."},
		{drum, &woodblock, ".... o... .... o..o"},
		{drum, &snare, closingFill},
		{cymbal, &shaker, quavers},
	}
	festivalDrums = []part{
		{bassLine, &softBass, "1--- ---- 1--- --5-"},
		{chords, &pad, halfBars},
		{drum, &taiko, "x... x... x.oo x... x.o. x.o. xoxo x..."},
		{drum, &rim, "..oo ..oo .... ..oo .... .... .... ..xx"},
		{drum, &snare, closingFill},
	}
)
