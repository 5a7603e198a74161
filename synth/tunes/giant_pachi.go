package tunes

// pachiPiece is a stamping sea shanty for accordion, in A minor with a bright sixth. Its notes come in twos, as his
// chains do, and in its middle the crew claps back at each call. The file notation.go explains how it is written.
var pachiPiece = piece{
	key: "G4", feel: lilting, echo: .5,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "11.. 22.. 33.. 22.."},
	},
	fury: []part{
		{Drum, Taiko, "..oo .... ..oo ..o."},
		{Drum, Clap, offbeats},
	},
	sections: []section{
		{Accordion, pachiStomp, pachiHook + `
			C Em    | G5  E5  C5  E5  G5  E5  D5  B4
			Am      | A4  A4  .   .   A4  A4  .   .`},
		{Flute, pachiDeck, pachiVerse + `
			Am      | C6  B5  A5  G5  E5  G5  A5  B5
			Em      | B5  -   -   -   .   .   E5  G5`},
		{SongLead, pachiStomp, pachiHook + `
			C Em    | C6  C6  G5  G5  B5  B5  G5  E5
			Am      | A5  A5  .   .   A5  A5  .   .`},
		{Trombone, pachiCall, `
			Am      | A4  -   C5  A4  E5  -   -   .
			Am      | .   .   .   .   .   .   E4  G4
			G       | B4  -   D5  B4  G4  -   -   .
			G       | .   .   .   .   .   .   G4  B4
			C       | C5  -   E5  C5  G5  -   -   .
			D       | .   .   .   .   F#5 F#5 D5  D5
			Em      | E5  E5  .   B4  E5  E5  .   G5
			Em      | E5  -   -   -   .   .   .   .`},
		{Marimba, pachiDeck, `
			Am      | A4,C5 E5 A5 E5  C5,E5 A5 C6 A5
			D       | A4,D5 F#5 A5 F#5 D5,F#5 A5 D6 A5
			G       | B5,A5 G5 D5 G5  B5,A5 G5 D5 B4
			Em      | E5  E5  G5  G5  B5  B5  .   .
			C       | C5,E5 G5 C6 G5  E5,G5 C6 E6 C6
			Bm7     | D6,B5 A5 F#5 A5 B5,A5 F#5 D5 F#5
			Am D    | E5  E5  A5  A5  F#5 F#5 A5  A5
			G       | G5  G5  .   .   .   .   D5  D5`},
		{Accordion, pachiStomp, pachiVerse + `
			Am D    | C6  C6  A5  A5  F#5 F#5 D5  D5
			Em      | E5  E5  .   .   E5  .   E5  G5`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	pachiHook = `
		Am      | A5  A5  .   E5  A5  A5  .   B5
		Am D    | C6  B5  A5  G5  F#5 -   D5  .
		G       | G5  G5  .   D5  G5  G5  .   A5
		G Em    | B5  A5  G5  D5  E5  -   E5  G5
		Am      | A5  A5  .   E5  A5  A5  .   B5
		Am D    | C6  B5  A5  C6  D6  -   A5  F#5`
	pachiVerse = `
		C       | E5  -   G5  -   C6  -   G5  E5
		G       | D5  -   G5  -   B5  -   -   .
		D       | A5  -   F#5 D5  F#5 G5  A5  F#5
		Em      | G5  E5  E5  D5  E5  -   .   .
		C       | E5  -   G5  -   C6  -   D6  E6
		G       | D6  -   B5  -   G5  -   A5  B5`
)

// These are the bands that play the sections.
var (
	pachiStomp = []part{
		{BassLine, Bass, "1-.. 5-.. 1-1. 5-.."},
		{Chords, Stab, offbeats},
		{Drum, Kick, "x.o. .... x.o. ...."},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, "x.oo x.o. x.oo x.o."},
		{Cymbal, Crash, openingStroke},
	}
	pachiDeck = []part{
		{BassLine, Tuba, "1-.. 5-.. 8-.. 5-.."},
		{Chords, Pluck, "..xo ..x. ..xo ..x."},
		{Drum, Kick, "x... .... x... ...."},
		{Drum, Rim, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
	pachiCall = []part{
		{BassLine, Bass, "1--- .... 1--- .... 1-1- .... 1-1- ...."},
		{Chords, Stab, silentBar + "x-x- .... x-x- ...."},
		{Chords, Pad, halfBars},
		{Drum, Taiko, "x... .... x... ...."},
		{Drum, Clap, ".... x... .... x... x.x. .... x.x. ...."},
		{Drum, Snare, closingFill},
	}
)
