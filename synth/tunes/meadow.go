package tunes

// meadowPiece skips along in G major on a tune that leaps up and tumbles down. Its middle takes a breath in E minor.
// The file notation.go explains how it is written.
var meadowPiece = piece{
	key: "G4", feel: lilting, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1.31 .31. 1.31 .343"},
		{Drum, Tom, "o..o .... o..o ..o."},
	},
	sections: []section{
		{Marimba, meadowDance, meadowHook + `
			G/D D   | B5  G5  D5  B5  A5  F#5 D5  A5
			G       | G5  -   .   D5  G5  .   .   .`},
		{Flute, meadowStroll, meadowVerse + `
			Am7     | A5  -   G5  E5  -   G5  A5  B5
			D7      | A5  -   -   F#5 D5  .   B4  C5`},
		{SongLead, meadowDance, meadowHook + `
			G/D D   | B5  D6  B5  G5  A5  -   B5  A5
			G       | G5  -   -   -   .   .   E5  F#5`},
		{Vibraphone, meadowRest, `
			Em      | G5  -   -   F#5 E5  -   B4  -
			Bm7     | D5  -   -   -   .   B4  D5  E5
			Cmaj7   | G5  -   -   E5  B5  -   G5  -
			D       | A5  -   -   -   -   -   .   .
			Am7     | C6  -   B5  A5  -   E5  G5  -
			Bm7     | F#5 -   D5  B4  -   D5  F#5 -
			C       | E5  G5  C6  -   B5  A5  G5  E5
			Dsus D  | A5  -   -   -   .   .   B4  C5`},
		{HollowLead, meadowDance, meadowVerse + `
			Am7 D   | C6  B5  A5  G5  F#5 G5  A5  F#5
			G       | G5  -   -   -   .   .   B4  C5`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	meadowHook = `
		G       | D5  G5  .   G5  B5  -   A5  G5
		C       | E5  G5  .   G5  C6  -   B5  A5
		G/B Em  | B5  G5  D5  G5  E5  -   G5  -
		Am7 D   | A5  .   A5,B5 A5 F#5 -  .   .
		G       | D5  G5  .   G5  B5  -   A5  G5
		C       | E5  G5  .   G5  C6  -   D6  C6`
	meadowVerse = `
		C       | E5  -   -   D5  C5  -   E5  -
		G/B     | D5  -   B4  -   G4  -   .   B4
		Am7     | C5  -   E5  -   A5  -   G5  E5
		G       | D5  -   -   -   .   .   B4  D5
		C       | E5  -   -   D5  E5  -   G5  -
		Bm7 Em  | F#5 -   D5  -   G5  -   B5  -`
)

// These are the bands that play the sections.
var (
	meadowDance = []part{
		{BassLine, Bass, "1-.. 5-.1 8-.. 5-5."},
		{Chords, Pluck, offbeats},
		{Arpeggio, MusicBox, silentBar + ".... .... 1.2. 3.4."},
		{Drum, Kick, "x... .... x..o ...."},
		{Drum, Snare, backbeat},
		{Drum, Woodblock, sevenSilentBars + ".... .... ..x. x.o."},
		{Cymbal, Hat, quavers},
		{Cymbal, Crash, openingStroke},
	}
	meadowStroll = []part{
		{BassLine, Bass, "1--. ..1. 5--. ..5."},
		{Chords, Piano, ".... x-.. ..o- x-.."},
		{Drum, Kick, "x... .... x... ...."},
		{Drum, Rim, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Shaker, quavers},
	}
	meadowRest = []part{
		{BassLine, SoftBass, "1--- ---5 8--- 5---"},
		{Chords, Pad, halfBars},
		{Arpeggio, Pluck, "1.3. 2.4. 1.3. 2.5."},
		{Drum, SoftKick, "x... .... ..o. ...."},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
)
