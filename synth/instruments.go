package synth

import "rensa/synth/tunes"

// band holds the instruments of the music. The type tone explains the fields and their units. Most instruments pair
// a mellow tone that lasts with a bright one that dies early, which is how struck and plucked things sound.
var band = [tunes.InstrumentCount]instrument{
	// These instruments play melodies.
	// Two tones a little out of tune with each other make a gentle chorus.
	tunes.SongLead: {
		{wave: reed, gain: .27, attack: 8, decay: 900, sustain: .68, release: 220, vibrato: .14, bend: -.4, glide: 90},
		{wave: triangle, gain: .08, shift: .08, attack: 15, decay: 700, sustain: .6, release: 260},
	},
	tunes.HollowLead: {
		{wave: square, gain: .24, attack: 6, decay: 800, sustain: .62, release: 200, vibrato: .12},
		{wave: sine, gain: .07, shift: 12.05, attack: 4, decay: 500, sustain: .2, release: 200},
	},
	tunes.Flute: {
		{wave: triangle, gain: .28, attack: 30, decay: 1200, sustain: .8, release: 300, vibrato: .16},
		{wave: sine, gain: .04, shift: 12, attack: 45, decay: 900, sustain: .6, release: 200, vibrato: .16},
		{wave: noise, gain: .012, shift: 19, attack: 12, decay: 220},
	},
	tunes.Vibraphone: {
		{wave: sine, gain: .34, attack: 4, decay: 4200, release: 700},
		{wave: sine, gain: .06, shift: 24, attack: 2, decay: 700},
		{wave: sine, gain: .05, shift: 12.04, attack: 4, decay: 2200, release: 700},
	},
	tunes.Organ: {
		{wave: saw, gain: .24, attack: 6, decay: 900, sustain: .75, release: 170, vibrato: .08},
		{wave: square, gain: .09, shift: -12, attack: 6, decay: 900, sustain: .75, release: 170},
	},
	tunes.Marimba: {
		{wave: triangle, gain: .52, attack: 3, decay: 1100},
		{wave: sine, gain: .13, shift: 24, decay: 170},
	},
	tunes.Bell: {
		{wave: sine, gain: .3, attack: 3, decay: 3400},
		{wave: sine, gain: .09, shift: 19, attack: 2, decay: 1100},
		{wave: sine, gain: .04, shift: 28, decay: 300},
	},
	tunes.Banjo: {
		{wave: saw, gain: .36, attack: 2, decay: 520, bend: -.7, glide: 70},
		{wave: triangle, gain: .26, attack: 2, decay: 1100},
	},
	// Two reeds a little out of tune with each other beat as an accordion's do.
	tunes.Accordion: {
		{wave: reed, gain: .2, shift: -.07, attack: 14, decay: 900, sustain: .8, release: 150},
		{wave: saw, gain: .15, shift: .09, attack: 18, decay: 900, sustain: .8, release: 150},
	},
	tunes.Trombone: {
		{wave: saw, gain: .33, attack: 22, decay: 900, sustain: .7, release: 200, vibrato: .1, bend: -1.6, glide: 190},
	},
	tunes.Chip: {{wave: square, gain: .23, attack: 2, decay: 300, sustain: .7, release: 50}},
	tunes.Koto: {
		{wave: reed, gain: .36, attack: 2, decay: 1500, bend: .8, glide: 80},
		{wave: saw, gain: .12, shift: 12, decay: 260},
	},
	tunes.Harpsichord: {
		{wave: saw, gain: .36, attack: 2, decay: 1900, release: 260},
		{wave: saw, gain: .14, shift: 12.04, attack: 2, decay: 900, release: 260},
	},
	tunes.Brass: {
		{wave: saw, gain: .26, attack: 14, decay: 700, sustain: .72, release: 200, vibrato: .1, bend: -.7, glide: 90},
		{wave: reed, gain: .12, shift: -11.95, attack: 20, decay: 700, sustain: .72, release: 200},
	},

	// These instruments play bass lines, chords and arpeggios.
	tunes.Bass: {
		{wave: round, gain: .3, attack: 5, decay: 900, sustain: .6, release: 110},
		{wave: saw, gain: .11, attack: 4, decay: 380, release: 110},
	},
	tunes.SoftBass: {{wave: round, gain: .33, attack: 8, decay: 2200, sustain: .3, release: 220}},
	tunes.Tuba: {
		{wave: saw, gain: .42, attack: 14, decay: 700, sustain: .55, release: 130, bend: -1, glide: 110},
	},

	tunes.Piano: {
		{wave: round, gain: .115, attack: 4, decay: 3200, release: 300},
		{wave: sine, gain: .016, shift: 24, decay: 400},
	},
	tunes.Pad: {{wave: saw, gain: .062, attack: 110, decay: 2000, sustain: .8, release: 650, vibrato: .06}},
	tunes.Pluck: {
		{wave: triangle, gain: .1, attack: 3, decay: 550},
		{wave: saw, gain: .06, attack: 3, decay: 240},
	},
	tunes.MusicBox: {{wave: triangle, gain: .095, shift: 12, attack: 3, decay: 650}},
	tunes.Stab: {
		{wave: saw, gain: .1, attack: 6, decay: 400, sustain: .5, release: 160, bend: -.5, glide: 60},
	},
	tunes.Pulse:    {{wave: saw, gain: .2, attack: 4, decay: 340}},
	tunes.ChipBass: {{wave: square, gain: .22, attack: 2, decay: 400, sustain: .6, release: 60}},
	tunes.Bleep:    {{wave: square, gain: .05, shift: 12, attack: 2, decay: 220}},
	tunes.Choir: {
		{wave: round, gain: .055, shift: 12, attack: 180, decay: 2000, sustain: .85, release: 700, vibrato: .18},
	},

	// These are the drums and cymbals.
	tunes.Kick:     {{wave: sine, gain: .5, hz: 54, bend: 20, glide: 110, decay: 300}},
	tunes.SoftKick: {{wave: sine, gain: .36, hz: 52, bend: 14, glide: 110, attack: 4, decay: 300}},
	tunes.Snare: {
		{wave: noise, gain: .25, hz: 2400, decay: 260},
		{wave: triangle, gain: .22, hz: 185, bend: 6, glide: 60, decay: 140},
	},
	tunes.Rim: {
		{wave: triangle, gain: .18, hz: 470, decay: 70},
		{wave: noise, gain: .11, hz: 1900, decay: 70},
	},
	tunes.Woodblock: {{wave: sine, gain: .2, hz: 932, bend: 2, glide: 30, decay: 80}},
	tunes.Tom:       {{wave: triangle, gain: .3, hz: 110, bend: 8, glide: 240, decay: 300}},
	tunes.Taiko: {
		{wave: round, gain: .42, hz: 78, bend: 9, glide: 130, decay: 420},
		{wave: noise, gain: .1, hz: 420, decay: 90},
	},
	tunes.Timpani: {
		{wave: round, gain: .36, hz: 87, bend: 2, glide: 200, attack: 3, decay: 700},
		{wave: noise, gain: .08, hz: 260, decay: 160},
	},
	tunes.Clap:  {{wave: noise, gain: .22, hz: 1300, attack: 4, decay: 150}},
	tunes.Croak: {{wave: reed, gain: .24, hz: 147, bend: -9, glide: 160, attack: 8, decay: 190}},
	tunes.Pickaxe: {
		{wave: sine, gain: .1, hz: 1568, decay: 330},
		{wave: sine, gain: .06, hz: 4320, decay: 200},
		{wave: noise, gain: .1, hz: 3000, decay: 45},
	},
	tunes.Hat:    {{wave: noise, gain: .1, hz: 7600, decay: 100}},
	tunes.Shaker: {{wave: noise, gain: .065, hz: 6000, attack: 9, decay: 120}},
	tunes.Crash: {
		{wave: noise, gain: .055, hz: 4300, attack: 4, decay: 1500},
		{wave: noise, gain: .04, hz: 7100, attack: 4, decay: 1900},
	},
}
