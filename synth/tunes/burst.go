package tunes

// burstPiece is the team's own tune in a boss fight, a sprint in D major. A section's twelve bars last exactly as long
// as a burst with its opening, so each burst gets one section, whose last four bars climb to the hit. The file
// notation.go explains how it is written.
var burstPiece = piece{
	key: "D4", feel: straight, echo: .75,
	tension: []part{{Cymbal, Shaker, sixteenths}},
	sections: []section{
		{Brass, burstSprint, burstHook + `
			D       | A5  -   D6  -   A5  F#5 A5  D6
			A/C#    | E6  -   C#6 -   A5  -   B5  C#6
			Bm      | D6  -   B5  F#5 -   B5  A5  F#5
			G A     | G5  B5  -   G5  A5  -   .   .` + burstClimb},
		{SongLead, burstSprint, burstHook + `
			Bm      | B5  B5  .   A5  B5  -   D6  -
			F#m     | C#6 C#6 .   A5  F#5 -   A5  -
			G       | B5  B5  .   A5  B5  D6  E6  D6
			D       | A5  -   F#5 -   D5  -   .   .` + burstClimb},
		{Organ, burstSprint, burstHook + `
			G       | D6  B5  G5  D6  B5  G5  D6  B5
			A       | E6  C#6 A5  E6  C#6 A5  E6  C#6
			F#m Bm  | A5  -   C#6 -   D6  -   B5  -
			G D     | G5  A5  B5  G5  F#5 -   .   .` + burstClimb},
	},
}

// Every section opens with the hook and ends with the climb.
const (
	burstHook = `
		D       | D5,F#5 A5 D6 .  D6  .   D6  -
		G       | B5  -   G5  B5  -   D6  B5  G5
		A       | A5  A5  .   E5  A5  B5  C#6 -
		D       | D6  -   A5  F#5 -   .   F#5 G5`
	burstClimb = `
		Em      | E5  E5  G5  E5  B5  -   G5  -
		F#m     | F#5 F#5 A5  F#5 C#6 -   A5  -
		G       | G5  G5  B5  G5  D6  -   B5  D6
		Asus A  | A5,A5 A5,A5 B5,B5 B5,B5 C#6,C#6 C#6,C#6 E6,E6 E6,E6`
)

// burstRoll is a roll that begins with the climb, and grows denser with each bar.
const burstRoll = sevenSilentBars + silentBar +
	"o... .... o... .... " + "o.o. ..o. o.o. ..o. " + "o.o. o.o. oooo oooo " + "xoxo xoxo xxxx xxxx "

// burstSprint is the band that plays every section.
var burstSprint = []part{
	{BassLine, Bass, "1-1. 8-1. 1-1. 8-5."},
	{Chords, Stab, "x-.. ..x- ..x- ...."},
	{Arpeggio, MusicBox, "1.3. 4.6. 4.3. 4.6."},
	{Drum, SoftKick, everyBeat},
	{Drum, Clap, backbeat},
	{Drum, Snare, burstRoll},
	{Cymbal, Hat, offbeats},
	{Cymbal, Crash, fourBarStroke},
}
