package tunes

// drillPiece is a work song in B flat, shuffling over a tuba. Its tune keeps stepping downward, and its middle goes
// underground into G minor. The file notation.go explains how it is written.
var drillPiece = piece{
	key: "Bb4", feel: shuffled, echo: 1,
	tension: []part{
		{Cymbal, Hat, "x.x. x.x. x.x. x.x."},
		{Arpeggio, Pulse, "3.1. 3.1. 3.1. 3.2."},
		{Drum, Tom, "o.o. .... o.o. ..o."},
	},
	sections: []section{
		{Marimba, drillMarch, `
			Bb      | F5  .   F5  G5  F5  D5  .   Bb4
			Gm      | D5  .   D5  F5  D5  Bb4 .   G4
			Eb      | Bb4 C5  Eb5 G5  -   F5  Eb5 -
			F       | C5  -   .   F5  .   F4  .   .
			Bb      | F5  .   F5  G5  F5  D5  .   F5
			Gm      | Bb5 .   Bb5 A5  G5  D5  .   F5
			Cm7 F   | G5  Eb5 C5  Eb5 F5  -   A4  C5
			Bb F    | D5  -   Bb4 -   .   .   C5  Eb5`},
		{HollowLead, append([]part{{Drum, Woodblock, silentBar + ".... ..o. x... x..."}}, drillMarch...), `
			Bb      | F5  .   F5  G5  F5  D5  .   Bb4
			Gm      | D5  .   D5  F5  D5  Bb4 .   G4
			Eb      | Bb4 C5  Eb5 G5  -   Bb5 G5  -
			Dm7     | F5  -   .   A5  .   A4  .   .
			Eb      | G5  .   G5  Bb5 G5  Eb5 .   C5
			Bb/D Gm | F5  .   F5  G5  D5  Bb4 .   G4
			Cm7 F   | C5  D5  Eb5 G5  F5  -   C5  D5
			Bb      | Bb4 -   -   -   .   .   .   .`},
		{Flute, drillCavern, `
			Gm      | G4  -   -   Bb4 D5  -   -   C5
			Dm7     | A4  -   -   -   -   -   F4  -
			Ebmaj7  | G4  -   -   Bb4 D5  -   -   F5
			Bb      | D5  -   -   -   -   -   .   .
			Cm7     | Eb5 -   -   D5  C5  -   -   G5
			Gm      | G5  -   -   F5  D5  -   -   Bb4
			Eb      | C5  -   Eb5 -   G5  -   Bb5 -
			F       | A5  -   -   -   .   F5  G5  A5`},
		{SongLead, drillChorus, `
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
		{BassLine, Tuba, "1--. .... 5--. .... 1--. ..1- 5--. 8-.."},
		{Chords, Piano, ".... x-.. .... x-o-"},
		{Drum, Kick, "x... .... x... ...."},
		{Drum, Rim, backbeat},
		{Drum, Tom, sevenSilentBars + ".... ..o. x.o. x..."},
		{Cymbal, Hat, "x... x.o. x... x.o."},
	}
	drillCavern = []part{
		{BassLine, SoftBass, "1--- --1- 5--- ----"},
		{Chords, Pad, halfBars},
		{Arpeggio, MusicBox, ".... 4... ..2. .... .... 3... ..5. 1..."},
		{Drum, SoftKick, "x... ..o. .... ...."},
		{Drum, Woodblock, ".... .... o... ...."},
		{Cymbal, Shaker, "x... x.o. x... x.o."},
	}
	drillChorus = []part{
		{BassLine, Tuba, "1--. 5--. 8--. 5--."},
		{Chords, Pad, halfBars},
		{Chords, Pluck, offbeats},
		{Drum, Kick, "x... ..o. x... ...."},
		{Drum, Snare, backbeat},
		{Cymbal, Hat, "x.o. x.o. x.o. x.o."},
		{Cymbal, Crash, openingStroke},
	}
)
