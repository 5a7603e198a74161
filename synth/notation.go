package synth

// A piece is a composition as it is written down. Every bar has four beats. The tempo is not here but in logic.Sound,
// because the scenery moves to it too.
type piece struct {
	key      string // the tonic of the piece's major scale, in the octave in which the sounds of a chain begin
	feel     feel
	echo     float32 // the beats between the echo's repeats
	sections []section
	hook     int    // the index of the section to open on, the catchiest, since a round may be over in 40 seconds
	tension  []part // parts that join every section while someone is close to losing
}

// A feel shares a beat out among its four sixteenths. Unequal shares make the music swing.
type feel [stepsPerBeat]float32

var (
	straight = feel{.25, .25, .25, .25}
	lilting  = feel{.29, .21, .29, .21}
	shuffled = feel{.32, .32, .18, .18}
)

// A section is some bars of melody and chords, with the band that plays them.
//
// The sheet has a line for each bar: one chord or two, then "|", then eight quavers of melody. A quaver is half a beat.
// It is a note such as "E5", or "-" to hold the note before, or "." for a rest, or two sixteenths such as "E5,F#5".
type section struct {
	lead  *instrument // plays the melody
	band  []part
	sheet string
}

// A part is an accompaniment that follows the chords.
//
// Its pattern has a character for each sixteenth of one bar or more, and repeats. As in a melody, "-" holds a note and
// "." is a rest. Spaces are ignored. The part's role says what the other characters mean.
type part struct {
	role       role
	instrument *instrument
	pattern    string
}

// A role is what a part does in the band.
type role uint8

const (
	drum role = iota // x is a stroke and o a soft one
	// cymbal has a pattern like a drum's, but is heard on the right.
	cymbal
	bassLine // 1 is the chord's bass note, 5 its fifth and 8 the octave
	chords   // x is the whole chord and o a soft one
	arpeggio // 1 to 6 climb the chord through two octaves
)

// roleSymbols lists the characters that start a note in each role.
var roleSymbols = [...]string{drum: "xo", cymbal: "xo", bassLine: "158", chords: "xo", arpeggio: "123456"}

// matchPointBand joins any piece in a round that may end the match.
var matchPointBand = []part{
	{drum, &kick, everyBeat},
	{drum, &snare, silentBar + silentBar + silentBar + ".... .... o.oo oxxx"},
	{chords, &stab, "x-.. ..x- .... x-.. " + silentBar},
	{cymbal, &crash, "x... .... .... .... " + silentBar + silentBar + silentBar},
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
	closingFill     = sevenSilentBars + ".... .... o.oo ..xo "
)
