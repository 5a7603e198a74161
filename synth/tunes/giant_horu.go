package tunes

// horuPiece is a slow, heavy work song for trombone and pickaxe, in G minor with a flat second. Its hook will not leave
// its first note. One section digs down to a cave, and the next climbs out. The file notation.go explains how it is
// written.
var horuPiece = piece{
	key: "Eb4", feel: lilting, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1111 .... 1111 ..21"},
	},
	fury: []part{
		{Drum, Tom, "..oo ..oo ..oo oooo"},
		{Cymbal, Pickaxe, "..o. .... ..o. ..o."},
	},
	sections: []section{
		{Trombone, horuHeave, horuHook + `
			Ab Fm   | C5  Bb4 Ab4 Eb4 F4  -   Ab4 F4
			Gm      | G4  -   .   G4,G4 G4 .  .   .`},
		{Marimba, horuCart, horuVerse + `
			Fm      | Ab5 G5  F5  C5  F5  -   Eb5 C5
			Gm      | D5  -   -   -   .   .   D5  Bb4`},
		{Organ, horuHeave, horuHook + `
			Ab Bb   | Eb5 -   C5  Eb5 F5  -   D5  F5
			Gm      | G5  -   .   G5,G5 G5 .  .   .`},
		{Bell, horuCave, `
			Cm      | G5  -   -   -   Eb5 -   .   G5
			Bb      | F5  -   -   -   D5  -   .   F5
			Ab      | Eb5 -   -   -   C5  -   .   Eb5
			Gm      | D5  -   -   -   -   -   .   .
			Fm7     | C5  -   -   Eb5 -   -   Ab4 -
			Eb      | Bb4 -   -   -   G4  -   .   .
			Ab      | Ab4 -   C5  -   Eb5 -   C5  Ab4
			Gm      | G4  -   -   -   .   .   .   .`},
		{HollowLead, horuHeave, `
			Gm      | G4,G4 G4 Bb4 G4 D5  .   Bb4 .
			Ab      | Ab4,Ab4 Ab4 C5 Ab4 Eb5 . C5 .
			Bb      | Bb4,Bb4 Bb4 D5 Bb4 F5 . D5  .
			Cm      | C5,C5 C5 Eb5 C5 G5  -   .   .
			Eb      | G5  Bb5 -   G5  Eb5 -   F5  G5
			Fm      | Ab5 C6  -   Ab5 F5  -   G5  Ab5
			Ab      | C6  Bb5 Ab5 Eb5 Ab5 G5  F5  Eb5
			Gm      | D5  .   D5,D5 D5 G4 .   .   .`},
		{SongLead, horuCart, horuVerse + `
			Ab      | Eb5 -   C5  -   Ab4 Bb4 C5  Ab4
			Gm      | G4  -   -   -   .   .   D4  F4`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	horuHook = `
		Gm      | G4  .   G4  .   G4,G4 Bb4 Ab4 G4
		Ab Gm   | Ab4 -   -   F4  G4  -   .   .
		Gm      | G4  .   G4  .   G4,G4 Bb4 C5 D5
		Ab Gm   | Eb5 -   -   C5  D5  -   .   .
		Cm      | Eb5 .   Eb5 .   Eb5,D5 C5 G4 C5
		Bb      | D5  .   D5  .   D5,C5 Bb4 F4 Bb4`
	horuVerse = `
		Cm      | C5  -   Eb5,F5 G5 .  G5  F5  Eb5
		Gm      | D5  -   Bb4 G4  .   .   G4  Bb4
		Ab      | C5  -   Eb5,F5 Ab5 . Ab5 G5  F5
		Eb      | G5  -   Eb5 Bb4 .   .   Bb4 D5
		Cm      | Eb5 -   G5,Ab5 C6 .  Bb5 Ab5 G5
		Bb      | F5  -   D5  Bb4 .   D5  F5  G5`
)

// These are the bands that play the sections.
var (
	horuHeave = []part{
		{BassLine, Tuba, "1-.. 1-.. 1-.1 5-8."},
		{Chords, Stab, ".... x-.. .... x-.o"},
		{Drum, Taiko, "x... ...o x.o. ...."},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Pickaxe, backbeat},
		{Cymbal, Shaker, quavers},
		{Cymbal, Crash, openingStroke},
	}
	horuCart = []part{
		{BassLine, Bass, "1-.1 5-.5 8-.8 5-.5"},
		{Chords, Piano, "..x- ..o- ..x- ..o-"},
		{Drum, Kick, "x... .... x... ...."},
		{Drum, Rim, "o.oo x..o o.oo x..o"},
		{Drum, Snare, closingFill},
		{Cymbal, Hat, offbeats},
	}
	horuCave = []part{
		{BassLine, SoftBass, "1--- ---- 1--- ---5"},
		{Chords, Pad, halfBars},
		{Arpeggio, MusicBox, ".... ..6. .... .4.. ...5 .... ..3. ...."},
		{Drum, SoftKick, "x... .... o... ...."},
		{Drum, Tom, closingFill},
		{Cymbal, Pickaxe, ".... .... .... o..."},
	}
)
