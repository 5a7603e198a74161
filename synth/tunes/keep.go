package tunes

// keepPiece gallops in C minor under an organ, over a bass that walks down. Its middle is a music box by moonlight. The
// file notation.go explains how it is written.
var keepPiece = piece{
	key: "Eb4", feel: straight, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "4321 4321 4321 2343"},
		{Drum, Tom, "o.oo .... o.oo ..o."},
	},
	sections: []section{
		{Organ, keepGallop, keepHook + `
			Ab Bb   | C6  Ab5 Eb5 Ab5 Bb5 F5  D5  Bb4
			Cm      | C5  -   G4  -   C5  .   .   .`},
		{HollowLead, keepStairs, keepVerse + `
			Fm7     | F5  Ab5 C6  Ab5 F5  Eb5 D5  C5
			Gsus Gm | D5  -   -   -   .   G4  Bb4 D5`},
		{SongLead, keepGallop, keepHook + `
			Ab Bb   | Eb6 C6  Ab5 C6  D6  Bb5 F5  Bb5
			Cm      | C6  -   -   -   .   .   G5  F5`},
		{Vibraphone, keepMoonlight, `
			Abmaj7  | G5  -   -   -   Eb5 -   C5  -
			Bb      | F5  -   -   -   -   -   D5  F5
			Gm7     | Bb5 -   -   -   G5  -   D5  -
			Cm      | Eb5 -   -   -   -   -   .   .
			Fm7     | Ab4 C5  Eb5 Ab5 -   -   G5  F5
			Gm7     | Bb4 D5  F5  Bb5 -   -   Ab5 G5
			Ab      | C5  Eb5 Ab5 C6  -   -   Bb5 C6
			Gsus Gm | D6  -   -   -   .   G5  F5  D5`},
		{Organ, keepGallop, keepVerse + `
			Ab      | C6  -   Ab5 -   Eb5 -   C5  Eb5
			Gm      | D5  -   G5  -   .   G4  Bb4 D5`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	keepHook = `
		Cm      | C5  -   .   G5  -   F5,G5 Eb5 C5
		Bb      | D5  -   .   Bb5 -   Ab5,Bb5 F5 D5
		Ab      | Eb5 -   .   C6  -   Bb5 Ab5 G5
		Gm      | G5  D5  G5  Bb5 G5  -   .   .
		Cm      | C5  -   .   G5  -   F5,G5 Eb5 C5
		Bb      | D5  -   .   Bb5 -   C6  D6  Bb5`
	keepVerse = `
		Fm      | F5  .   F5  G5  Ab5 -   C5  -
		Cm      | Eb5 .   Eb5 F5  G5  -   C5  -
		Bb      | D5  .   D5  Eb5 F5  -   Bb5 Ab5
		Eb      | G5  -   -   -   .   Eb5 F5  G5
		Ab      | Ab5 .   Ab5 Bb5 C6  -   Eb5 -
		Eb/G    | G5  .   G5  Ab5 Bb5 -   Eb5 -`
)

// These are the bands that play the sections.
var (
	keepGallop = []part{
		{BassLine, Bass, "1-11 1-11 1-11 8-5-"},
		{Chords, Pad, halfBars},
		{Arpeggio, Pluck, "4.1. 2.3. 4.1. 3.2."},
		{Drum, Kick, "x... ..o. x.o. ...."},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, "x.o. x.o. x.o. x.oo"},
		{Cymbal, Crash, openingStroke},
	}
	keepStairs = []part{
		{BassLine, Bass, "1-.. 1-.. 1-.. 5-8-"},
		{Chords, Stab, "x-.. ..o- .... ...."},
		{Arpeggio, Pluck, "1232 1232 1232 3432"},
		{Drum, Kick, everyBeat},
		{Drum, Rim, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Hat, offbeats},
	}
	keepMoonlight = []part{
		{BassLine, SoftBass, "1--- ---- --1- 5---"},
		{Chords, Pad, halfBars},
		{Arpeggio, MusicBox, "1.2. 3.4. 5.4. 3.2."},
		{Drum, SoftKick, "x... .... ..o. ...."},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, quavers},
	}
)
