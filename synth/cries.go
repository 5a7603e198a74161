package synth

import "rensa/logic"

// A timbre says how a character's voice sounds, and what it says.
type timbre struct {
	register int     // the pitch of the voice, in steps of the scale from the tonic
	size     float32 // multiplies a person's formants, so a higher number sounds like a smaller mouth
	gain     float32

	flutter, flutterHz float32 // the depth and rate of a shake in loudness, which makes a bleat, a croak or a growl
	vibrato            float32 // the depth of a shake in pitch, in semitones
	scoop              float32 // how far below its note a syllable starts, in semitones
	breath             float32 // how much hiss there is in a vowel
	hollow             float32 // at 1 the even harmonics are left out, which sounds like a machine or a hoot

	cries [cryKinds]string // the words of each cry; a syllable is a vowel, with or without a consonant before it
}

type cryKind uint8

const (
	callCry     cryKind = iota // an early link of a chain
	longCallCry                // a link of a chain from number duckLink on, or a greeting
	finishCry                  // the end of a long chain, or a giant's move
	hurtCry                    // garbage has landed, or a life is lost
	winCry
	loseCry
	feverCry // a fever begins
	roarCry  // a giant is enraged

	// The cries of a character's four named moves grow longer and louder. Their words echo the moves' Japanese names.

	firstMoveCry
	secondMoveCry
	thirdMoveCry
	lastMoveCry

	cryKinds // the number of kinds
)

// namedMoveLinks are the links of a chain at which a character makes its named moves.
var namedMoveLinks = [...]int32{3, 5, 8, 11}

// A cryMelody says how one kind of cry, a short word that a character calls out, is sung.
type cryMelody struct {
	steps              steps   // the note of each syllable; the last syllable always has the last note
	millis, lastMillis float32 // the length of a syllable, and of the last one
	slide              float32 // how far the pitch moves during the last syllable, in semitones
	gain               float32
	important          bool // the cry for a link does not cut it off
}

var cryMelodies = [cryKinds]cryMelody{
	callCry:     {steps: steps{0, 0}, millis: 95, lastMillis: 190, slide: 1, gain: 0.7},
	longCallCry: {steps: steps{-1, 0, 1}, millis: 105, lastMillis: 260, slide: 1, gain: 0.9},
	finishCry:   {steps: steps{0, -1, 0, 2}, millis: 130, lastMillis: 620, slide: 1.5, gain: 1.3, important: true},
	hurtCry:     {steps: steps{5, 4}, millis: 80, lastMillis: 220, slide: -7, gain: 0.75},
	winCry:      {steps: steps{2, 4, 2, 7}, millis: 140, lastMillis: 460, slide: 0, gain: 0.9, important: true},
	loseCry:     {steps: steps{3, 2, 0}, millis: 210, lastMillis: 680, slide: -5, gain: 0.75, important: true},
	feverCry:    {steps: steps{7, 7, 4, 9}, millis: 150, lastMillis: 520, slide: 2, gain: 1.2, important: true},
	roarCry:     {steps: steps{0, 1, 4}, millis: 190, lastMillis: 800, slide: 4, gain: 1.3, important: true},

	firstMoveCry:  {steps: steps{-2, -1, 0}, millis: 90, lastMillis: 240, slide: 1, gain: 0.8},
	secondMoveCry: {steps: steps{-3, -1, -3, 1}, millis: 90, lastMillis: 330, slide: 1, gain: 1},
	thirdMoveCry:  {steps: steps{-6, -3, -1, -3, 1}, millis: 85, lastMillis: 440, slide: 1.5, gain: 1.27},
	lastMoveCry:   {steps: steps{-6, -6, -4, -3, -1, 1}, millis: 95, lastMillis: 720, slide: 2, gain: 1.45, important: true},
}

// timbres holds the voice of each character.
var timbres = [...]timbre{
	logic.Mofu: {
		register: -5, size: 1.3, gain: 1.4, flutter: 0.55, flutterHz: 11, vibrato: 0.35, scoop: 1, breath: 0.12,
		cries: [...]string{
			"me", "mo fu", "mo fu mo fu", "mi", "me e me e", "fu e e", "fi i ba a", "me e e",
			"ti ri ri", "ma ku ra po", "hi tu si i pa", "o ya su mi do ri",
		},
	},
	logic.Keko: {
		register: -10, size: 1.15, gain: 2, flutter: 0.9, flutterHz: 42, scoop: 3,
		cries: [...]string{
			"ke ko", "ke ro ro", "ke ro ke ro", "ge ko", "ke ko ke ko", "ke ro o", "ke ro fi ba", "ge ro o",
			"pi ti ya", "ku ru ku ru", "ke ro ke ro ko", "ni si i ro do sa",
		},
	},
	logic.Pachi: {
		register: -7, size: 1.2, gain: 1, flutter: 0.4, flutterHz: 19, vibrato: 0.9, scoop: 5, breath: 0.05,
		cries: [...]string{
			"ho i", "wa so i", "do ko i so", "bu", "pa pa pa ya", "bu ku bu", "fi ba da a", "go ra a",
			"pa ta pa", "su mi do ba", "do do ko da i", "wa so i o na mi",
		},
	},
	logic.Horu: {
		register: -15, size: 0.95, gain: 1.85, flutter: 0.5, flutterHz: 31, scoop: 2, breath: 0.3,
		cries: [...]string{
			"ho", "ho re ho", "do ri do ra", "gu o", "he he he he", "mu u u", "ho i fi ba", "gu nu o",
			"ho ri ho", "mo gu ra pa", "to tu do ri ru", "o ta ka ra sa ku",
		},
	},
	logic.Kaku: {
		register: -5, size: 1.25, gain: 0.54, hollow: 1,
		cries: [...]string{
			"pi po", "pi pa po", "pi po pa pi", "bi bi", "pi ro pi ro", "bu bu bu", "pi pi fi ba", "bi bi bi",
			"si sa ku", "ba ne pa ti", "ye to ta a ka", "pa wa sa i da i",
		},
	},
	logic.Hibana: {
		register: -3, size: 1.4, gain: 1, vibrato: 0.2, scoop: 7, breath: 0.08,
		cries: [...]string{
			"ya", "so re ya", "ta ma ya a", "ki ya", "ko ko ko yo", "ku u u", "fi i ba ya", "ki i ya",
			"ki ra ri", "ki tu ne bi", "u ti a ge ya", "ta ma ya fi na re",
		},
	},
	logic.Fuku: {
		register: -11, size: 0.9, gain: 0.8, vibrato: 0.25, scoop: 1.5, breath: 0.15, hollow: 0.8,
		cries: [...]string{
			"ho", "ho ho u", "ho ho ho o", "fu", "ho u ho u", "ho o u", "ho u fi ba", "ho o o",
			"te su to", "hi de no ho", "hi ra me ki pi", "ha na ma ru ma te",
		},
	},
	logic.Gekka: {
		register: -17, size: 0.85, gain: 1.85, flutter: 0.25, flutterHz: 6, vibrato: 0.3, scoop: 3, breath: 0.15,
		cries: [...]string{
			"ha", "fu ha ha", "wa ha ha ha", "nu o", "ha ha ha ha", "ba ka na", "fu ha fi ba", "nu o o",
			"mi ra a", "mi ka du ki", "hi re fu se e", "ma ge tu o to si",
		},
	},
}

// formants are the three frequencies, in hertz, at which a mouth resonates. They tell one vowel from another.
type formants [3]float32

var vowels = map[byte]formants{
	'a': {800, 1250, 2700},
	'i': {320, 2300, 3000},
	'u': {360, 1150, 2400},
	'e': {500, 1950, 2600},
	'o': {490, 850, 2600},
}

// A consonant says how a syllable begins.
type consonant struct {
	// millis is the consonant's length.
	millis      float32
	hiss, voice float32  // the gains of noise and of the pitched buzz
	mouth       formants // the shape from which the mouth opens into the vowel
}

var consonants = map[byte]consonant{
	'k': {30, 0.7, 0, formants{500, 1900, 2800}},
	't': {24, 0.7, 0, formants{400, 1900, 3600}},
	'p': {18, 0.6, 0, formants{350, 800, 2200}},
	'g': {22, 0.3, 0.3, formants{280, 1800, 2400}},
	'd': {20, 0.3, 0.3, formants{280, 1700, 2800}},
	'b': {20, 0.2, 0.3, formants{250, 800, 2200}},
	's': {55, 0.8, 0, formants{1800, 3600, 4400}},
	'h': {42, 0.6, 0, formants{650, 1300, 2600}},
	'f': {42, 0.5, 0, formants{400, 1100, 2400}},
	'm': {45, 0, 0.45, formants{250, 900, 2200}},
	'n': {40, 0, 0.45, formants{250, 1500, 2600}},
	'r': {16, 0, 0.3, formants{320, 1400, 2000}},
	'y': {35, 0, 0.8, formants{300, 2300, 3000}},
	'w': {35, 0, 0.8, formants{330, 700, 2300}},
}
