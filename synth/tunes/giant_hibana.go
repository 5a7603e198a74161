package tunes

// hibanaPiece is a showpiece for koto and festival drums in D minor. Its hook shoots up like a rocket and falls in
// sparks, and she takes a solo and waits for the applause. The file notation.go explains how it is written.
var hibanaPiece = piece{
	key: "F4", feel: straight, echo: .75,
	tension: []part{
		{Cymbal, Shaker, sixteenths},
		{Arpeggio, Pulse, "4.31 .431 4.31 .234"},
	},
	fury: []part{
		{Drum, Taiko, "..oo ..o. ..oo .o.o"},
		{Arpeggio, MusicBox, silentBar + "6543 6543 5432 4321"},
	},
	sections: []section{
		{Koto, hibanaParade, hibanaHook + `
			Gm Am   | Bb5 A5  G5  D5  E5  -   A5  E5
			Dm      | D5  .   D5,D5 D5 .  .   .   .`},
		{Flute, hibanaStrut, hibanaVerse + `
			Gm7     | D6  -   Bb5 -   G5  A5  Bb5 D6
			Asus Am | E6  -   -   -   .   A5  E5  C5`},
		{SongLead, hibanaParade, hibanaHook + `
			Bb C    | D6  Bb5 F5  Bb5 E6  C6  G5  C6
			Dm      | D6  -   -   -   .   .   .   .`},
		{Koto, hibanaSolo, `
			Dm      | D6,A5 F5,E5 D5,E5 F5,A5 D6 . . .
			Dm      | .   .   .   .   .   .   A5,Bb5 A5
			Bb      | D6,Bb5 F5,E5 D5,E5 F5,Bb5 D6 . . .
			Bb      | .   .   .   .   .   .   Bb5,A5 F5
			Gm      | G5,G5 G5,G5 Bb5,Bb5 Bb5,Bb5 D6,D6 D6,D6 Bb5 G5
			Am      | A5,A5 A5,A5 C6,C6 C6,C6 E6,E6 E6,E6 C6 A5
			Bb      | F6,E6 D6,Bb5 A5,F5 E5,D5 F5,A5 Bb5,D6 F6 .
			Asus    | E6  -   -   -   .   .   .   .`},
		{Vibraphone, hibanaLanterns, `
			Bbmaj7  | A5  -   -   -   F5  -   E5  D5
			Am7     | E5  -   -   -   -   -   A4  C5
			Gm7     | D5  -   -   F5  Bb5 -   A5  G5
			Dm      | A5  -   -   -   -   -   .   .
			Bbmaj7  | D6  -   -   -   A5  -   Bb5 A5
			F/A     | F5  -   -   A5  C6  -   A5  -
			Gm7     | Bb5 -   A5  -   F5  -   D5  F5
			Asus Am | E5  -   -   -   .   .   C5  E5`},
		{HollowLead, hibanaParade, hibanaVerse + `
			Gm7     | Bb5 D6  Bb5 A5  G5  F5  D5  F5
			Am      | E5  .   A5  .   E5,E5 E5 .  .`},
	},
}

// Each of these six-bar openings is played twice, each time with a different two bars after it.
const (
	hibanaHook = `
		Dm      | D5,E5 F5,A5 D6 -  .   A5  Bb5 A5
		Dm      | F5  A5,F5 E5 D5  E5  -   .   .
		Bb      | D5,E5 F5,Bb5 D6 - .   E6  F6  E6
		Am      | C6  E6,C6 A5 E5  A5  -   .   .
		Dm      | D5,E5 F5,A5 D6 -  .   A5  Bb5 A5
		F       | C6  A5  F5  A5  -   C6  A5  F5`
	hibanaVerse = `
		Gm      | .   G5  -   A5  Bb5 -   A5  G5
		Dm      | A5  -   F5  D5  -   .   D5  E5
		Bb      | F5  -   Bb5 -   A5,Bb5 A5 F5 D5
		Am      | E5  -   -   -   .   A5,. A5,. .
		Gm      | .   G5  -   A5  Bb5 -   D6  Bb5
		Dm      | A5  -   D6  A5  -   F5  E5  F5`
)

// These are the bands that play the sections.
var (
	hibanaParade = []part{
		{BassLine, Bass, "1-.1 ..1- 8-.1 ..5-"},
		{Chords, Stab, "x-.. ..x- .... o-.."},
		{Chords, Pad, halfBars},
		{Drum, Taiko, "x..o ..x. x..o ..o."},
		{Drum, Snare, backbeat},
		{Drum, Tom, closingFill},
		{Cymbal, Hat, "x.oo x.oo x.oo x.oo"},
		{Cymbal, Crash, fourBarStroke},
	}
	hibanaStrut = []part{
		{BassLine, Bass, "1-.. ..8- .... 5-1-"},
		{Chords, Pluck, "..x. .x.. ..x. .x.o"},
		{Drum, Kick, "x... ..o. ..x. ...."},
		{Drum, Clap, backbeat},
		{Drum, Snare, closingFill},
		{Cymbal, Shaker, sixteenths},
	}
	hibanaSolo = []part{
		{BassLine, Bass, "1--- ---- ---- .... 1-.1 ..1- 1--- ...."},
		{Chords, Pad, halfBars},
		{Drum, Taiko, "x... .... x... .... x..x ..x. x... ...."},
		{Drum, Clap, silentBar + "xoxo xoxo xooo ...."},
		{Drum, Snare, closingFill},
	}
	hibanaLanterns = []part{
		{BassLine, SoftBass, "1--- ---- --1- 5---"},
		{Chords, Choir, halfBars},
		{Arpeggio, Pluck, "1.2. 4.2. 5.4. 2.4."},
		{Drum, SoftKick, "x... .... ..o. ...."},
		{Drum, Woodblock, ".... .... .... o..."},
		{Drum, Snare, closingFill},
	}
)
