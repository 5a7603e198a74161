package synth

// drillPiece is a work song in B flat, shuffling over a tuba. Its tune keeps stepping downward, and its middle goes
// underground into G minor. The file notation.go explains how it is written.
var drillPiece = piece{
	key: "Bb4", feel: shuffled, echo: 1,
	tension: []part{
		{cymbal, &hat, "x.x. x.x. x.x. x.x."},
		{arpeggio, &pulse, "3.1. 3.1. 3.1. 3.2."},
		{drum, &tom, "o.o. .... o.o. ..o."},
	},
	sections: []section{
		{&marimba, drillMarch, `
			Bb      | F5  .   F5  G5  F5  D5  .   Bb4
			Gm      | D5  .   D5  F5  D5  Bb4 .   G4
			Eb      | Bb4 C5  Eb5 G5  -   F5  Eb5 -
			F       | C5  -   .   F5  .   F4  .   .
			Bb      | F5  .   F5  G5  F5  D5  .   F5
			Gm      | Bb5 .   Bb5 A5  G5  D5  .   F5
			Cm7 F   | G5  Eb5 C5  Eb5 F5  -   A4  C5
			Bb F    | D5  -   Bb4 -   .   .   C5  Eb5`},
		{&hollowLead, append([]part{{drum, &woodblock, silentBar + ".... ..o. x... x..."}}, drillMarch...), `
			Bb      | F5  .   F5  G5  F5  D5  .   Bb4
			Gm      | D5  .   D5  F5  D5  Bb4 .   G4
			Eb      | Bb4 C5  Eb5 G5  -   Bb5 G5  -
			Dm7     | F5  -   .   A5  .   A4  .   .
			Eb      | G5  .   G5  Bb5 G5  Eb5 .   C5
			Bb/D Gm | F5  .   F5  G5  D5  Bb4 .   G4
			Cm7 F   | C5  D5  Eb5 G5  F5  -   C5  D5
			Bb      | Bb4 -   -   -   .   .   .   .`},
		{&flute, drillCavern, `
			Gm      | G4  -   -   Bb4 D5  -   -   C5
			Dm7     | A4  -   -   -   -   -   F4  -
			Ebmaj7  | G4  -   -   Bb4 D5  -   -   F5
			Bb      | D5  -   -   -   -   -   .   .
			Cm7     | Eb5 -   -   D5  C5  -   -   G5
			Gm      | G5  -   -   F5  D5  -   -   Bb4
			Eb      | C5  -   Eb5 -   G5  -   Bb5 -
			F       | A5  -   -   -   .   F5  G5  A5`},
		{&songLead, drillChorus, `
			Eb      | Bb5 -   G5  Bb5 -   G5  Eb5 -
			F       | A5  -   F5  A5  -   F5  C5  -
			Dm7     | D5  F5  A5  C6  -   A5  F5  -
			Gm      | G5  -   -   -   .   D5  F5  G5
			Cm7     | G5  -   Eb5 G5  -   Eb5 C5  -
			F7      | F5  -   C5  Eb5 -   C5  A4  -
			Eb Bb   | G4  Bb4 Eb5 C5  Bb4 -   -   -
			F7      | .   .   F4  .   A4  .   C5  Eb5`},
	},
}

// These are the bands that play the sections.
var (
	drillMarch = []part{
		{bassLine, &tuba, "1--. .... 5--. .... 1--. ..1- 5--. 8-.."},
		{chords, &piano, ".... x-.. .... x-o-"},
		{drum, &kick, "x... .... x... ...."},
		{drum, &rim, backbeat},
		{drum, &tom, sevenSilentBars + ".... ..o. x.o. x..."},
		{cymbal, &hat, "x... x.o. x... x.o."},
	}
	drillCavern = []part{
		{bassLine, &softBass, "1--- --1- 5--- ----"},
		{chords, &pad, halfBars},
		{arpeggio, &musicBox, ".... 4... ..2. .... .... 3... ..5. 1..."},
		{drum, &softKick, "x... ..o. .... ...."},
		{drum, &woodblock, ".... .... o... ...."},
		{cymbal, &shaker, "x... x.o. x... x.o."},
	}
	drillChorus = []part{
		{bassLine, &tuba, "1--. 5--. 8--. 5--."},
		{chords, &pad, halfBars},
		{chords, &pluck, offbeats},
		{drum, &kick, "x... ..o. x... ...."},
		{drum, &snare, backbeat},
		{cymbal, &hat, "x.o. x.o. x.o. x.o."},
		{cymbal, &crash, openingStroke},
	}
)
