package tunes

// festivalPiece is a dance for flute and drums, on five notes of B minor. The drums have its middle nearly to
// themselves. The file notation.go explains how it is written.
var festivalPiece = piece{
	key: "D4", feel: straight, echo: .5,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1.14 1.14 1.14 3.21"},
		{Drum, Tom, "..oo ..o. ..oo .o.o"},
	},
	sections: []section{
		{SongLead, festivalDance, festivalHook + `
			Em7 A   | E5  F#5 A5  F#5 E5  -   D5  A4
			Bm      | B4  .   B4,B4 B4 .  .   .   .`},
		{Marimba, festivalStreet, festivalVerse + `
			Em7     | B5  A5  F#5 E5  D5  E5  F#5 A5
			F#m     | F#5 -   -   -   .   .   F#5 A5`},
		{Flute, festivalDance, festivalHook + `
			Em7 A   | B5  A5  F#5 A5  E5  F#5 A5  -
			Bm      | B5  -   -   -   .   .   F#5 A5`},
		{Flute, festivalDrums, `
			Bm      | B5  -   -   -   -   -   A5,B5 A5
			Bm      | F#5 -   -   -   .   .   .   .
			G       | D5  -   -   E5  F#5 -   A5  -
			A       | E5  -   -   -   .   .   .   .
			Em7     | B4  D5  E5  -   D5  E5  F#5 -
			F#m7    | E5  F#5 A5  -   F#5 A5  B5  -
			G       | D6  -   B5  -   D6  -   B5  D6
			Asus A  | E6  -   -   -   .   .   F#5 A5`},
		{HollowLead, festivalDance, festivalVerse + `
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
		{BassLine, Bass, "1-.1 8-1. 1-.1 8-5."},
		{Chords, Pluck, "..x. ..xo ..x. ..x."},
		{Chords, Pad, halfBars},
		{Drum, Taiko, "x... x.oo x... x.o."},
		{Drum, Rim, "..o. x... ..o. x..o"},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, "x.oo x.oo x.oo x.oo"},
		{Cymbal, Crash, openingStroke},
	}
	festivalStreet = []part{
		{BassLine, Bass, "1--. ..1. 5--. 1-5."},
		{Chords, Piano, "x-.. ..o- .... x-.."},
		{Drum, Taiko, "x... ..o. x... ...."},
		{Drum, Woodblock, ".... o... .... o..o"},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
	festivalDrums = []part{
		{BassLine, SoftBass, "1--- ---- 1--- --5-"},
		{Chords, Pad, halfBars},
		{Drum, Taiko, "x... x... x.oo x... x.o. x.o. xoxo x..."},
		{Drum, Rim, "..oo ..oo .... ..oo .... .... .... ..xx"},
		{Drum, Snare, closingFill},
	}
)
