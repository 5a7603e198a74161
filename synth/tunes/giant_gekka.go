package tunes

// gekkaPiece is a royal march for brass, choir and kettledrums in F minor. Its hook is a fanfare that ends in his
// laugh. He stops once to admire himself, and one section promises that the stars will come back. The file notation.go
// explains how it is written.
var gekkaPiece = piece{
	key: "Ab4", feel: straight, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "1141 1141 1141 3231"},
	},
	fury: []part{
		{Arpeggio, Pluck, "6543 6543 6543 2345"},
		{Drum, Timpani, "..oo .... ..oo ..o."},
	},
	sections: []section{
		{Brass, gekkaMarch, gekkaHook + `
			Bbm Cm  | Db6 -   Bb5 F5  G5  -   Eb5 G5
			Fm      | F5  -   .   F5,F5 F5 .  .   .`},
		{HollowLead, gekkaProwl, gekkaVerse + `
			Db      | F5  Ab5 Db6 -   C6  Bb5 Ab5 F5
			Csus Cm | G5  -   -   -   .   G5  Eb5 C5`},
		{Organ, gekkaMarch, gekkaHook + `
			Db Eb   | F6  -   Db6 Ab5 Eb6 -   Bb5 G5
			Fm      | F5  Ab5 C6  -   -   -   .   .`},
		{Bell, gekkaMirror, `
			Dbmaj7  | C6  -   -   -   Ab5 -   F5  -
			Cm7     | G5  -   -   Bb5 -   -   Eb5 -
			Bbm7    | F5  -   -   Ab5 Db6 -   C6  Bb5
			Fm      | C6  -   -   -   -   -   .   .
			Dbmaj7  | F5  -   Ab5 -   C6  -   Eb6 -
			Ab/C    | Eb6 -   -   C6  -   -   Ab5 -
			Bbm7    | Bb5 -   Db6 -   F5  -   Ab5 -
			Ebsus Eb | Bb5 -  -   -   .   Eb5 F5  G5`},
		{SongLead, gekkaDawn, `
			Ab      | Ab5 -   -   Eb5 Ab5 -   C6  -
			Eb/G    | Bb5 -   -   G5  Eb5 -   .   Eb5
			Fm      | F5  G5  Ab5 -   C6  -   Ab5 F5
			Cm      | G5  -   -   -   .   Eb5 F5  G5
			Db      | Ab5 -   -   F5  Ab5 -   Db6 -
			Ab/C    | C6  -   -   Ab5 Eb6 -   C6  -
			Bbm7    | Db6 C6  Bb5 Ab5 Bb5 -   F5  Ab5
			Cm      | G5  -   -   -   C6,. C6,. G5,. Eb5,.`},
		{Brass, gekkaMarch, gekkaVerse + `
			Db      | Db6,. Db6,. C6,. C6,. Bb5,. Bb5,. Ab5 F5
			Cm      | G5  -   Eb5 -   C5  .   C5,C5 C5`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	gekkaHook = `
		Fm      | F5  -   -   C5,F5 Ab5 -  G5  F5
		Fm      | C6  -   -   .   C6,. Bb5,. Ab5,. G5,.
		Db      | F5  -   -   Db5,F5 Ab5 - Bb5 C6
		Eb      | Eb6 -   -   .   Eb6,. Db6,. Bb5,. G5,.
		Fm      | F5  -   -   C5,F5 Ab5 -  G5  F5
		Ab      | C6  -   Eb6 -   C6,. Bb5,. Ab5,. C6,.`
	gekkaVerse = `
		Bbm     | Bb4 .   Db5 .   F5  -   Eb5 Db5
		Fm      | C5  .   F5  .   Ab5 -   .   .
		Db      | Db5 .   F5  .   Ab5 -   G5  F5
		Cm      | G5  .   G5,G5 G5 C5 -   .   .
		Bbm     | Db5 .   F5  .   Bb5 -   Ab5 G5
		Fm      | Ab5 .   C6  .   F5  -   G5  Ab5`
)

// These are the bands that play the sections.
var (
	gekkaMarch = []part{
		{BassLine, Bass, "1-.1 1-1- 1-.1 5-8-"},
		{Chords, Choir, halfBars},
		{Chords, Stab, ".... o-.o .... o-.."},
		{Drum, Timpani, "x... .... x..o ...."},
		{Drum, Snare, ".... x..o ..oo x..."},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, quavers},
		{Cymbal, Crash, fourBarStroke},
	}
	gekkaProwl = []part{
		{BassLine, Bass, "1-.. 8-.. 1-.. 8-5-"},
		{Chords, Pluck, offbeats},
		{Chords, Pad, halfBars},
		{Drum, Kick, "x... .... x.o. ...."},
		{Drum, Rim, backbeat},
		{Drum, Timpani, closingFill},
		{Cymbal, Hat, "o.oo o.oo o.oo o.oo"},
	}
	gekkaMirror = []part{
		{BassLine, SoftBass, "1--- ---- 5--- ----"},
		{Chords, Choir, halfBars},
		{Arpeggio, MusicBox, "1.2. 3.4. 4.3. 2.1."},
		{Drum, Timpani, "o... .... .... ...."},
		{Drum, Snare, closingFill},
	}
	gekkaDawn = []part{
		{BassLine, Bass, "1-1- 1-1- 1-1- 1-8-"},
		{Chords, Pad, halfBars},
		{Arpeggio, MusicBox, "1234 5654 1234 5654"},
		{Drum, Kick, everyBeat},
		{Drum, Snare, backbeat},
		{Drum, Timpani, closingFill},
		{Cymbal, Hat, offbeats},
		{Cymbal, Crash, openingStroke},
	}
)
