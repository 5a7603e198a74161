package synth

// This file has the instruments of the sound effects. Each peaks near full scale, and effects.go sets the gain for each
// use of it. The type tone explains the fields and their units.

// These are the small sounds of moving a piece or the digger.
var (
	blip  = instrument{{wave: square, gain: 1, decay: 75}}
	chirp = instrument{{wave: reed, gain: 1, bend: -5, glide: 80, attack: 4, decay: 120}}
	tap   = instrument{{wave: triangle, gain: 1, bend: 3, glide: 50, decay: 70}}
	swish = instrument{{wave: noise, gain: .4, hz: 3000, bend: -18, glide: 350, attack: 35, decay: 220}}
	whirr = instrument{
		{wave: saw, gain: .9, bend: -3, glide: 60, attack: 3, decay: 90},
		{wave: noise, gain: .3, hz: 1700, decay: 50},
	}
	footfall = instrument{
		{wave: triangle, gain: .8, hz: 240, bend: 5, glide: 50, decay: 60},
		{wave: noise, gain: .3, hz: 1200, decay: 40},
	}
)

// These are impacts. Each has some sound above 200 Hz, so that small speakers can play it.
var (
	plop = instrument{
		{wave: triangle, gain: .9, hz: 170, bend: 14, glide: 110, decay: 150},
		{wave: noise, gain: .22, hz: 900, decay: 60},
	}
	slam = instrument{
		{wave: round, gain: .8, hz: 72, bend: 22, glide: 120, decay: 260},
		{wave: noise, gain: .36, hz: 700, bend: 22, glide: 200, decay: 170},
	}
	thud = instrument{
		{wave: round, gain: .7, hz: 88, bend: 12, glide: 130, decay: 240},
		{wave: noise, gain: .42, hz: 480, bend: 9, glide: 150, decay: 170},
	}
	rumble = instrument{
		{wave: noise, gain: .7, hz: 120, bend: 14, glide: 700, attack: 10, decay: 900},
		{wave: sine, gain: .5, hz: 48, bend: 10, glide: 500, attack: 6, decay: 700},
	}
	// The boom is mostly deep bass, with overtones for speakers that cannot play that.
	boom = instrument{
		{wave: sine, gain: .75, hz: 49, bend: 17, glide: 260, attack: 3, decay: 3000},
		{wave: saw, gain: .42, hz: 98, bend: 12, glide: 200, decay: 1500},
		{wave: noise, gain: .3, hz: 330, bend: 18, glide: 300, decay: 500},
	}
	drone  = instrument{{wave: round, gain: 1, attack: 30, decay: 2500, sustain: .7, release: 900}}
	splash = instrument{
		{wave: noise, gain: .5, hz: 3600, attack: 2, decay: 2100},
		{wave: noise, gain: .4, hz: 7000, attack: 2, decay: 2600},
	}
	crumble = instrument{
		{wave: noise, gain: .55, hz: 800, bend: 14, glide: 260, decay: 240},
		{wave: triangle, gain: .45, hz: 140, bend: 9, glide: 100, decay: 140},
	}
	// The overtones of a struck bar are not multiples of its pitch, which is what makes it sound like metal.
	anvil = instrument{
		{wave: sine, gain: .45, decay: 480},
		{wave: sine, gain: .24, shift: 6.6, decay: 380},
		{wave: sine, gain: .32, shift: 17.6, decay: 330},
		{wave: sine, gain: .14, shift: 29.2, decay: 190},
		{wave: noise, gain: .25, hz: 3400, decay: 35},
	}
)

// These are the sounds of building, sending and cancelling an attack.
var (
	riser  = instrument{{wave: triangle, gain: 1, bend: -12, glide: 1500, attack: 330, decay: 260}}
	launch = instrument{
		{wave: saw, gain: .7, bend: -14, glide: 330, attack: 25, decay: 360},
		{wave: noise, gain: .2, hz: 3200, bend: -20, glide: 500, attack: 50, decay: 300},
	}
	threat = instrument{{wave: saw, gain: .9, bend: 4, glide: 140, attack: 6, decay: 260}}
	parry  = instrument{
		{wave: triangle, gain: .7, bend: 2, glide: 40, decay: 260},
		{wave: sine, gain: .25, shift: 7, decay: 180},
		{wave: noise, gain: .2, hz: 4200, decay: 70},
	}
)

// These belong to a boss fight.
var (
	siren = instrument{
		{wave: saw, gain: .6, bend: -2, glide: 120, attack: 12, decay: 600, sustain: .8, release: 160},
		{wave: square, gain: .3, shift: -11.9, attack: 12, decay: 600, sustain: .8, release: 160},
	}
	dive  = instrument{{wave: triangle, gain: 1, bend: 24, glide: 2400, attack: 20, decay: 2200}}
	steam = instrument{{wave: noise, gain: .3, hz: 4800, bend: -9, glide: 900, attack: 160, decay: 1800}}
	punch = instrument{
		{wave: round, gain: .75, hz: 62, bend: 26, glide: 170, decay: 480},
		{wave: noise, gain: .4, hz: 1100, bend: 12, glide: 90, decay: 130},
	}
	coin = instrument{{wave: square, gain: .9, attack: 2, decay: 230}}
)

// These play the notes of chains, fanfares and menus.
var (
	bubble = instrument{{wave: sine, gain: 1, bend: -12, glide: 70, attack: 3, decay: 120}}
	chime  = instrument{
		{wave: sine, gain: .8, attack: 3, decay: 900},
		{wave: triangle, gain: .24, shift: 12, decay: 380},
	}
	mallet = instrument{
		{wave: triangle, gain: 1, attack: 3, decay: 340},
		{wave: sine, gain: .16, shift: 24, decay: 90},
	}
	glow    = instrument{{wave: round, gain: 1, attack: 10, decay: 1100}}
	shimmer = instrument{{wave: noise, gain: .12, hz: 6500, bend: -7, glide: 600, attack: 25, decay: 700}}
	beep    = instrument{{wave: triangle, gain: 1, attack: 4, decay: 500, sustain: .6, release: 200}}
	horn    = instrument{
		{wave: reed, gain: 1, bend: -.6, glide: 70, attack: 10, decay: 600, sustain: .6, release: 380, vibrato: .12},
	}
	sigh = instrument{
		{wave: round, gain: .9, bend: 1.5, glide: 260, attack: 10, decay: 600, sustain: .6, release: 420, vibrato: .3},
	}
)
