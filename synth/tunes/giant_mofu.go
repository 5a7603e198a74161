package tunes

// mofuPiece is a lullaby with giant footsteps. It rocks in groups of three, three and two, and floats because its B flat
// major has an E in place of an E flat. In its middle she nods off. The file notation.go explains how it is written.
var mofuPiece = piece{
	key: "F4", feel: straight, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1.2. 3.1. 2.3. 4.3."},
	},
	fury: []part{
		{Drum, Tom, "..oo ..o. ..oo .ooo"},
		{Cymbal, Hat, quavers},
	},
	sections: []section{
		{Bell, mofuCradle, mofuHook + `
			Gm7     | Bb4 D5  F5  A5  -   -   G5  F5
			C       | E5  -   -   -   .   .   A4  C5`},
		{Flute, mofuFence, mofuVerse + `
			Bb      | D6  -   -   Bb5 -   -   F5  G5
			Csus C  | G5  -   -   -   .   G5  E5  C5`},
		{SongLead, mofuCradle, mofuHook + `
			Gm7 C   | Bb5 -   A5  G5  -   E5  G5  A5
			F       | F5  -   -   -   -   -   .   .`},
		{Vibraphone, mofuDoze, `
			Dm7     | A5  -   -   -   -   -   F5  -
			Am7     | G5  -   -   -   E5  -   -   -
			Bbmaj7  | F5  -   -   -   -   -   D5  -
			F/A     | C5  -   -   -   -   -   .   .
			Gm7     | D5  -   -   -   Bb4 -   -   -
			Dm/F    | A4  -   -   -   -   -   .   .
			Bb      | .   .   .   .   F5,F5 . F5  G5
			C       | A5  G5  E5  G5  C6  .   .   .`},
		{Marimba, mofuFence, `
			F       | C5  F5  C6  .   A5  .   F5  .
			Gm7     | D5  G5  D6  .   Bb5 .   G5  .
			Am7     | E5  A5  E6  .   C6  .   A5  G5
			Bb      | F5  -   G5,A5 Bb5 D6 -  .   .
			F/A     | C6  A5  F5  C6  A5  F5  C5  F5
			Gm7     | Bb5 G5  D5  Bb5 G5  D5  Bb4 D5
			Bb      | F5  D5  F5  A5  Bb5 -   D6  -
			C       | C6  -   -   G5  -   -   .   .`},
		{HollowLead, mofuCradle, mofuVerse + `
			Gm7     | G5  -   -   Bb5 -   -   A5  F5
			C       | G5  -   -   E5  -   -   C5  -`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	mofuHook = `
		Bb      | D5  -   -   F5  -   -   E5  F5
		C/Bb    | G5  -   -   E5  -   -   C5  -
		Bb      | D5  -   -   F5  -   -   E5  F5
		C/Bb    | C6  -   -   G5  -   -   .   .
		Am7     | C6  -   -   A5  -   -   G5  E5
		Dm      | F5  -   -   A5  -   -   D5  -`
	mofuVerse = `
		Gm7     | .   D5  F5  G5  -   F5  D5  -
		Am7     | .   E5  G5  A5  -   G5  E5  -
		Bb      | F5  -   -   D5  -   -   Bb5 A5
		F       | A5  -   -   -   -   -   .   .
		Gm7     | .   D5  F5  G5  -   A5  Bb5 -
		Am7 Dm  | C6  -   A5  E5  F5  -   A5  -`
)

// These are the bands that play the sections.
var (
	mofuCradle = []part{
		{BassLine, Bass, "1--- --1- ---- 5-8-"},
		{Chords, Choir, halfBars},
		{Arpeggio, MusicBox, "1.2. 3.1. 2.3. 4.2."},
		{Drum, Taiko, "x... ..x. .... o..."},
		{Drum, Snare, ".... .... .... x..."},
		{Drum, Tom, closingFill},
		{Cymbal, Shaker, quavers},
		{Cymbal, Crash, openingStroke},
	}
	mofuFence = []part{
		{BassLine, Bass, "1-.. ..5- 8-.. 5-.."},
		{Chords, Piano, "..x- .... ..x- ..o-"},
		{Chords, Pad, halfBars},
		{Drum, Kick, "x... ..o. x... ...."},
		{Drum, Rim, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, "o.xo o.xo o.xo o.xo"},
	}
	mofuDoze = []part{
		{BassLine, SoftBass, "1--- ---- ---- 5---"},
		{Chords, Choir, halfBars},
		{Arpeggio, MusicBox, "6..5 ..4. 3..2 ..1."},
		{Drum, SoftKick, "x..o .... .... ...."},
		{Drum, Snare, closingFill},
	}
)
