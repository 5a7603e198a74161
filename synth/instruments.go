package synth

// This file has the instruments of the music. The type tone explains the fields and their units. Most instruments pair
// a mellow tone that lasts with a bright one that dies early, which is how struck and plucked things sound.

// These instruments play melodies.
var (
	// Two tones a little out of tune with each other make a gentle chorus.
	songLead = instrument{
		{wave: reed, gain: .27, attack: 8, decay: 900, sustain: .68, release: 220, vibrato: .14, bend: -.4, glide: 90},
		{wave: triangle, gain: .08, shift: .08, attack: 15, decay: 700, sustain: .6, release: 260},
	}
	hollowLead = instrument{
		{wave: square, gain: .24, attack: 6, decay: 800, sustain: .62, release: 200, vibrato: .12},
		{wave: sine, gain: .07, shift: 12.05, attack: 4, decay: 500, sustain: .2, release: 200},
	}
	flute = instrument{
		{wave: triangle, gain: .28, attack: 30, decay: 1200, sustain: .8, release: 300, vibrato: .16},
		{wave: sine, gain: .04, shift: 12, attack: 45, decay: 900, sustain: .6, release: 200, vibrato: .16},
		{wave: noise, gain: .012, shift: 19, attack: 12, decay: 220},
	}
	vibraphone = instrument{
		{wave: sine, gain: .34, attack: 4, decay: 4200, release: 700},
		{wave: sine, gain: .06, shift: 24, attack: 2, decay: 700},
		{wave: sine, gain: .05, shift: 12.04, attack: 4, decay: 2200, release: 700},
	}
	organ = instrument{
		{wave: saw, gain: .24, attack: 6, decay: 900, sustain: .75, release: 170, vibrato: .08},
		{wave: square, gain: .09, shift: -12, attack: 6, decay: 900, sustain: .75, release: 170},
	}
	marimba = instrument{
		{wave: triangle, gain: .52, attack: 3, decay: 1100},
		{wave: sine, gain: .13, shift: 24, decay: 170},
	}
)

// These instruments play bass lines, chords and arpeggios.
var (
	bass = instrument{
		{wave: round, gain: .3, attack: 5, decay: 900, sustain: .6, release: 110},
		{wave: saw, gain: .11, attack: 4, decay: 380, release: 110},
	}
	softBass = instrument{{wave: round, gain: .33, attack: 8, decay: 2200, sustain: .3, release: 220}}
	tuba     = instrument{
		{wave: saw, gain: .42, attack: 14, decay: 700, sustain: .55, release: 130, bend: -1, glide: 110},
	}

	piano = instrument{
		{wave: round, gain: .115, attack: 4, decay: 3200, release: 300},
		{wave: sine, gain: .016, shift: 24, decay: 400},
	}
	pad   = instrument{{wave: saw, gain: .062, attack: 110, decay: 2000, sustain: .8, release: 650, vibrato: .06}}
	pluck = instrument{
		{wave: triangle, gain: .1, attack: 3, decay: 550},
		{wave: saw, gain: .06, attack: 3, decay: 240},
	}
	musicBox = instrument{{wave: triangle, gain: .095, shift: 12, attack: 3, decay: 650}}
	stab     = instrument{
		{wave: saw, gain: .1, attack: 6, decay: 400, sustain: .5, release: 160, bend: -.5, glide: 60},
	}
	pulse = instrument{{wave: saw, gain: .2, attack: 4, decay: 340}}
)

// These are the drums and cymbals.
var (
	kick     = instrument{{wave: sine, gain: .5, hz: 54, bend: 20, glide: 110, decay: 300}}
	softKick = instrument{{wave: sine, gain: .36, hz: 52, bend: 14, glide: 110, attack: 4, decay: 300}}
	snare    = instrument{
		{wave: noise, gain: .25, hz: 2400, decay: 260},
		{wave: triangle, gain: .22, hz: 185, bend: 6, glide: 60, decay: 140},
	}
	rim = instrument{
		{wave: triangle, gain: .18, hz: 470, decay: 70},
		{wave: noise, gain: .11, hz: 1900, decay: 70},
	}
	woodblock = instrument{{wave: sine, gain: .2, hz: 932, bend: 2, glide: 30, decay: 80}}
	tom       = instrument{{wave: triangle, gain: .3, hz: 110, bend: 8, glide: 240, decay: 300}}
	taiko     = instrument{
		{wave: round, gain: .42, hz: 78, bend: 9, glide: 130, decay: 420},
		{wave: noise, gain: .1, hz: 420, decay: 90},
	}
	hat    = instrument{{wave: noise, gain: .1, hz: 7600, decay: 100}}
	shaker = instrument{{wave: noise, gain: .065, hz: 6000, attack: 9, decay: 120}}
	crash  = instrument{
		{wave: noise, gain: .055, hz: 4300, attack: 4, decay: 1500},
		{wave: noise, gain: .04, hz: 7100, attack: 4, decay: 1900},
	}
)
