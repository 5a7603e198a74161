package tunes

// kekoPiece is a rain dance for banjo in A major with a flat seventh. Its hook is her two-note croak, and one section
// piles its notes up as high as they go, and hopes. The file notation.go explains how it is written.
var kekoPiece = piece{
	key: "D4", feel: shuffled, echo: .5,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1.4. 1.4. 2.5. 3.2."},
	},
	fury: []part{
		{Drum, Croak, "..x. ..x. ..x. o.x."},
		{Drum, Tom, "o... o.o. o... o.o."},
	},
	sections: []section{
		{Banjo, kekoHop, kekoHook + `
			G D     | B5  G5  D5  G5  A5  F#5 D5  F#5
			A       | E5  A4  .   .   E5  A4  .   .`},
		{Flute, kekoPuddles, kekoVerse + `
			G       | B5  -   A5  G5  -   D5  E5  G5
			Em7     | E5  -   -   -   .   B4  D5  E5`},
		{HollowLead, kekoHop, kekoHook + `
			G D     | B5  D6  B5  G5  F#5 A5  D6  B5
			A       | A5  -   E5  .   A5  .   .   .`},
		{Marimba, kekoPile, `
			Bm      | B4  F#5 .   B4  F#5 .   D5  .
			A/C#    | C#5 A5  .   C#5 A5  .   E5  .
			D       | D5  A5  .   D5  A5  .   F#5 .
			Em      | E5  B5  .   E5  B5  .   G5  .
			F#m     | F#5 C#6 .   F#5 C#6 .   A5  .
			G       | G5  D6  .   G5  D6  .   B5  D6
			Asus    | E6  -   -   -   .   .   .   .
			A       | E6,D6 C#6 A5 E5 C#5 A4  .   .`},
		{Vibraphone, kekoDrizzle, `
			Dmaj7   | F#5 -   .   A5  -   .   C#6 -
			Gmaj7   | B5  -   -   -   .   A5  F#5 D5
			Em7     | E5  -   .   G5  -   .   B5  -
			A       | A5  -   -   -   -   -   .   .
			Bm7     | D6  -   .   B5  -   .   F#5 A5
			F#m7    | C#6 -   .   A5  -   .   E5  F#5
			G       | G5  B5  D6  B5  G5  D5  E5  G5
			D       | F#5 -   -   -   .   .   D5  E5`},
		{Banjo, kekoHop, kekoVerse + `
			G       | D6  B5  G5  B5  A5  G5  E5  D5
			A       | E5  C#5 A4  C#5 E5  .   .   .`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	kekoHook = `
		A       | A5  E5  .   .   A5  E5  .   E5
		G       | G5  A5  B5  G5  -   D5  E5  G5
		D       | A5  D5  .   .   A5  D5  .   F#5
		A       | E5  F#5 E5  C#5 A4  -   .   E5
		A       | A5  E5  .   .   A5  E5  .   A5
		G       | B5  C#6 D6  B5  -   G5  A5  B5`
	kekoVerse = `
		D       | F#5 -   F#5 A5  -   F#5 E5  D5
		A       | E5  -   C#5 E5  -   .   .   E5
		Bm      | F#5 -   F#5 B5  -   A5  F#5 D5
		F#m     | C#5 -   -   -   .   A4  C#5 E5
		D       | F#5 -   F#5 A5  -   B5  A5  F#5
		A       | E5  -   A5  C#6 -   B5  A5  -`
)

// These are the bands that play the sections.
var (
	kekoHop = []part{
		{BassLine, Tuba, "1-.. 5-.. 8-.. 5-1."},
		{Chords, Pluck, offbeats},
		{Drum, Kick, "x... .... x... ..o."},
		{Drum, Clap, backbeat},
		{Drum, Croak, ".... x.o. .... .... " + silentBar},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, quavers},
		{Cymbal, Crash, openingStroke},
	}
	kekoPuddles = []part{
		{BassLine, Bass, "1--. ..5. 1--. 5-8."},
		{Chords, Piano, ".... x-.. ..o- x-.."},
		{Drum, Kick, "x... .... x... ...."},
		{Drum, Woodblock, "..o. x... ..o. x.o."},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
	kekoPile = []part{
		{BassLine, Bass, "1-.. 1-.. 1-.. 1-1."},
		{Chords, Stab, "x-.. ..x- .... x-.."},
		{Drum, Kick, everyBeat},
		{Drum, Croak, ".... .... ..o. ..x."},
		{Drum, Snare, closingFill},
		{Cymbal, Hat, offbeats},
	}
	kekoDrizzle = []part{
		{BassLine, SoftBass, "1--- --5- 8--- 5---"},
		{Chords, Pad, halfBars},
		{Arpeggio, MusicBox, "6.4. ..5. 3... 4.2."},
		{Drum, SoftKick, "x... .... ..o. ...."},
		{Drum, Croak, silentBar + ".... .... x.o. ...."},
		{Cymbal, Shaker, sixteenths},
	}
)
