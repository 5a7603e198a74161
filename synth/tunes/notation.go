package tunes

// A piece is a composition as it is written down. Every bar has four beats. The tempo is not here but in logic.Sound,
// because the scenery moves to it too.
type piece struct {
	key      string // the tonic of the piece's major scale, in the octave in which the sounds of a chain begin
	feel     Feel
	echo     float32 // the beats between the echo's repeats
	sections []section
	hook     int    // the index of the section to open on, the catchiest, since a round may be over in 40 seconds
	tension  []part // parts that join every section while someone is close to losing
	fury     []part // parts that join every section once the giant is enraged
}

// A Feel shares a beat out among its four sixteenths. Unequal shares make the music swing.
type Feel [StepsPerBeat]float32

var (
	straight = Feel{.25, .25, .25, .25}
	lilting  = Feel{.29, .21, .29, .21}
	shuffled = Feel{.32, .32, .18, .18}
)

// A section is some bars of melody and chords, with the band that plays them.
//
// The sheet has a line for each bar: one chord or two, then "|", then eight quavers of melody. A quaver is half a beat.
// It is a note such as "E5", or "-" to hold the note before, or "." for a rest, or two sixteenths such as "E5,F#5".
type section struct {
	lead  Instrument // plays the melody
	band  []part
	sheet string
}

// A part is an accompaniment that follows the chords.
//
// Its pattern has a character for each sixteenth of one bar or more, and repeats. As in a melody, "-" holds a note and
// "." is a rest. Spaces are ignored. The part's role says what the other characters mean.
type part struct {
	role       Role
	instrument Instrument
	pattern    string
}

// A Role is what a part does in the band.
type Role uint8

// These are the roles, with the characters that their patterns use.
const (
	Drum Role = iota // x is a stroke and o a soft one
	// Cymbal has a pattern like a drum's, but is heard on the right.
	Cymbal
	BassLine // 1 is the chord's bass note, 5 its fifth and 8 the octave
	Chords   // x is the whole chord and o a soft one
	Arpeggio // 1 to 6 climb the chord through two octaves
)

// roleSymbols lists the characters that start a note in each role.
var roleSymbols = [...]string{Drum: "xo", Cymbal: "xo", BassLine: "158", Chords: "xo", Arpeggio: "123456"}

// fierceBand joins any piece in a round that may end the match, and once a giant is enraged.
var fierceBand = []part{
	{Drum, Kick, everyBeat},
	{Drum, Snare, silentBar + silentBar + silentBar + ".... .... o.oo oxxx"},
	{Chords, Stab, "x-.. ..x- .... x-.. " + silentBar},
	{Cymbal, Crash, fourBarStroke},
}

// These patterns are shared by several pieces.
const (
	silentBar  = ".... .... .... .... "
	halfBars   = "x--- ---- x--- ---- "
	everyBeat  = "x... x... x... x... "
	backbeat   = ".... x... .... x... "
	offbeats   = "..x. ..x. ..x. ..x. "
	quavers    = "o.x. o.x. o.x. o.x. "
	sixteenths = "xoxo xoxo xoxo xoxo "

	sevenSilentBars = silentBar + silentBar + silentBar + silentBar + silentBar + silentBar + silentBar
	openingStroke   = "x... .... .... .... " + sevenSilentBars
	fourBarStroke   = "x... .... .... .... " + silentBar + silentBar + silentBar
	closingFill     = sevenSilentBars + ".... .... o.oo ..xo "
)
