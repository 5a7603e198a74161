package synth

// meadowPiece skips along in G major on a tune that leaps up and tumbles down. Its middle takes a breath in E minor.
// The file notation.go explains how it is written.
var meadowPiece = piece{
	key: "G4", feel: lilting, echo: .75,
	tension: []part{
		{cymbal, &shaker, sixteenths},
		{arpeggio, &pulse, "1.31 .31. 1.31 .343"},
		{drum, &tom, "o..o .... o..o ..o."},
	},
	sections: []section{
		{&marimba, meadowDance, meadowHook + `
			G/D D   | B5  G5  D5  B5  A5  F#5 D5  A5
			G       | G5  -   .   D5  G5  .   .   .`},
		{&flute, meadowStroll, meadowVerse + `
			Am7     | A5  -   G5  E5  -   G5  A5  B5
			D7      | A5  -   -   F#5 D5  .   B4  C5`},
		{&songLead, meadowDance, meadowHook + `
			G/D D   | B5  D6  B5  G5  A5  -   B5  A5
			G       | G5  -   -   -   .   .   E5  F#5`},
		{&vibraphone, meadowRest, `
			Em      | G5  -   -   F#5 E5  -   B4  -
			Bm7     | D5  -   -   -   .   B4  D5  E5
			Cmaj7   | G5  -   -   E5  B5  -   G5  -
			D       | A5  -   -   -   -   -   .   .
			Am7     | C6  -   B5  A5  -   E5  G5  -
			Bm7     | F#5 -   D5  B4  -   D5  F#5 -
			C       | E5  G5  C6  -   B5  A5  G5  E5
			Dsus D  | A5  -   -   -   .   .   B4  C5`},
		{&hollowLead, meadowDance, meadowVerse + `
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
		{bassLine, &bass, "1-.. 5-.1 8-.. 5-5."},
		{chords, &pluck, offbeats},
		{arpeggio, &musicBox, silentBar + ".... .... 1.2. 3.4."},
		{drum, &kick, "x... .... x..o ...."},
		{drum, &snare, backbeat},
		{drum, &woodblock, sevenSilentBars + ".... .... ..x. x.o."},
		{cymbal, &hat, quavers},
		{cymbal, &crash, openingStroke},
	}
	meadowStroll = []part{
		{bassLine, &bass, "1--. ..1. 5--. ..5."},
		{chords, &piano, ".... x-.. ..o- x-.."},
		{drum, &kick, "x... .... x... ...."},
		{drum, &rim, backbeat},
		{drum, &tom, closingFill},
		{cymbal, &shaker, quavers},
	}
	meadowRest = []part{
		{bassLine, &softBass, "1--- ---5 8--- 5---"},
		{chords, &pad, halfBars},
		{arpeggio, &pluck, "1.3. 2.4. 1.3. 2.5."},
		{drum, &softKick, "x... .... ..o. ...."},
		{drum, &snare, closingFill},
		{cymbal, &shaker, quavers},
	}
)
