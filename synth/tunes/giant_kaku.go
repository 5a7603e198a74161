package tunes

// kakuPiece is machine music in C sharp minor, over a clock that never swings. Its tunes are tidy stairs, and one
// section is a station's chime. The file notation.go explains how it is written.
var kakuPiece = piece{
	key: "E4", feel: straight, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1.1. 4.1. 1.4. 1.44"},
	},
	fury: []part{
		{Arpeggio, Bleep, "6363 6363 5252 5252"},
		{Drum, Clap, ".... x..o .... x.oo"},
	},
	sections: []section{
		{Chip, kakuFactory, kakuHook + `
			F#m G#m | A5,. A5,. F#5 A5 B5,. B5,. G#5 B5
			C#m     | C#6 .   G#5 .   C#5 .   .   .`},
		{Marimba, kakuClock, kakuVerse + `
			F#m     | A5  .   F#5 .   C#5 .   F#5 A5
			G#m     | G#5 .   G#5 .   G#5,. G#5,. D#5 B4`},
		{Organ, kakuFactory, kakuHook + `
			A B     | C#6,B5 A5 E5 A5 D#6,C#6 B5 F#5 B5
			E       | E6  .   B5  .   E5  .   .   .`},
		{Bell, kakuPlatform, `
			Amaj7   | E5  -   G#5 -   C#6 -   -   -
			B       | B5  -   F#5 -   D#5 -   -   -
			G#m7    | D#5 -   F#5 -   B5  -   -   -
			C#m     | G#5 -   E5  -   C#5 -   .   .
			F#m7    | C#5 -   E5  -   A5  -   -   -
			G#m7    | B5  -   G#5 -   D#5 -   F#5 -
			A       | E5  -   A5  -   C#6 -   E6  -
			Bsus B  | B5  -   -   -   B5,. B5,. B5,. B5,.`},
		{Chip, kakuClock, `
			C#m     | C#5,E5 G#5,E5 C#5,E5 G#5,E5 C#6 . G#5 .
			B       | B4,D#5 F#5,D#5 B4,D#5 F#5,D#5 B5 . F#5 .
			A       | A4,C#5 E5,C#5 A4,C#5 E5,C#5 A5 . E5 .
			G#m     | G#5,. . G#5,. . .   D#5,. G#5,. B5,.
			F#m     | C#6,A5 F#5,A5 C#6,A5 F#5,A5 C#5 . F#5 .
			E       | B5,G#5 E5,G#5 B5,G#5 E5,G#5 B4 . E5 .
			A       | A4,B4 C#5,D#5 E5,F#5 G#5,A5 C#6 . A5 .
			B       | B5,. . B5,. . .     F#5,. D#5,. B4,.`},
		{HollowLead, kakuFactory, kakuVerse + `
			F#m     | F#5 G#5 A5  B5  C#6 .   A5  .
			G#m     | B5  .   G#5 .   D#5 .   B4  .`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	kakuHook = `
		C#m     | C#5,. C#5,. D#5,. D#5,. E5,. E5,. G#5 -
		C#m     | .   C#6 G#5 .   C#6,. G#5,. E5 .
		A       | C#5,. C#5,. E5,. E5,. F#5,. F#5,. A5 -
		B       | .   B5  F#5 .   B5,. F#5,. D#5 .
		C#m     | C#5,. C#5,. D#5,. D#5,. E5,. E5,. G#5 -
		E       | .   B5  G#5 .   E6,. B5,. G#5 .`
	kakuVerse = `
		A       | A5  .   E5  .   C#5 .   E5  A5
		E       | G#5 .   E5  .   B4  .   .   .
		B       | F#5 .   D#5 .   B4  .   D#5 F#5
		C#m     | E5  F#5 G#5 .   G#5,. G#5,. . .
		A       | A5  .   E5  .   C#6 .   B5  A5
		E       | B5  .   G#5 .   E5  .   F#5 G#5`
)

// These are the bands that play the sections.
var (
	kakuFactory = []part{
		{BassLine, ChipBass, "1-8- 1-8- 1-8- 1-88"},
		{Chords, Stab, "x-.. .... ..x- ...."},
		{Arpeggio, Bleep, "1234 1234 1234 1234"},
		{Drum, Kick, everyBeat},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, offbeats},
		{Cymbal, Crash, openingStroke},
	}
	kakuClock = []part{
		{BassLine, ChipBass, "1-.. 1-.. 1-.. 1-5-"},
		{Chords, Pluck, offbeats},
		{Drum, Kick, "x... .... x... ...."},
		{Drum, Woodblock, "x... .... x... ...."},
		{Drum, Rim, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Hat, "oooo oooo oooo oooo"},
	}
	kakuPlatform = []part{
		{BassLine, SoftBass, "1--- ---- 1--- 8---"},
		{Chords, Pad, halfBars},
		{Arpeggio, Bleep, "4... .... 4... ..56"},
		{Drum, SoftKick, "x... .... x... ...."},
		{Drum, Woodblock, "o... o... o... o..."},
		{Drum, Snare, closingFill},
	}
)
