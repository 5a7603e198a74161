package kit

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/text"
)

// Actor says how to draw a character at one moment.
type Actor struct {
	Who    logic.Character
	Outfit logic.Outfit
	Pose   cast.Pose
	Side   Side // where the character stands; it faces the other side
	Feet   canvas.Point
	Size   float32 // 100 is the size of the art
	Age    float32 // ticks since the character took the pose
	Shadow bool    // only the character's dark silhouette shows
}

// movement is how far a character is from standing still.
type movement struct {
	shift  canvas.Point // x is forwards
	lean   float32      // in degrees
	squash float32      // positive is flatter
}

// Character draws an actor with its shadow on the ground.
func (k *Kit) Character(a Actor) {
	facing := -a.Side.Sign()
	unit := a.Size / 100
	move := k.movementOf(&a)
	k.Stretch(art.Dot.Stamp(0, 64), a.Feet, 2.1*unit*(1+move.shift.Y/120), 0.32*unit, art.Ink.Fade(0.28))

	figureIn := func(pose cast.Pose) canvas.Stamp {
		return cast.Figure.Stamp(cast.FigureCode(a.Who, a.Outfit, pose, int(a.Side)), a.Size)
	}
	// A character would vanish during its first blink, if that did not wait for its sprite.
	pose := a.Pose
	if pose == cast.Idle && k.blinks(&a) && k.Ready(figureIn(cast.Blink)) {
		pose = cast.Blink
	}
	tint := canvas.White
	if a.Shadow {
		tint = art.Ink
	}
	feet := a.Feet.Plus(move.shift.X*facing*unit, move.shift.Y*unit)
	k.Turn(figureIn(pose), feet, 1+0.7*move.squash, 1-move.squash, move.lean*facing, tint)
	k.drawAccents(pose, feet.Plus(0, -cast.HatRoom(a.Outfit.Hat)*unit), unit)
}

// blinks reports whether an actor's eyes are shut. Each character and side has its own moment.
func (k *Kit) blinks(a *Actor) bool {
	clock := k.Sway() + 37*float32(a.Who) + 90*float32(a.Side)
	return int(clock)%210 > 202
}

// movementOf animates an actor's pose.
func (k *Kit) movementOf(a *Actor) movement {
	move := movement{squash: k.Moving(0.16*Wobble(a.Age, 20), 0)}
	if _, isMove := a.Pose.Move(); isMove {
		// The character leaps into a named move, and then sways in it.
		leap := canvas.Unit(a.Age / 14)
		move.shift.Y = k.Moving(-56*leap*(1-leap), 0)
		move.lean = 1.5 * canvas.Sin(k.Sway()/60)
		return move
	}

	switch a.Pose {
	case cast.Idle:
		idling := idle(&cast.Characters[a.Who].Idling, k.Beat())
		move.shift = idling.shift
		move.lean = idling.lean
		move.squash += idling.squash
	case cast.Attack:
		move.shift.X = k.Moving(18*(1-EaseOut(a.Age/24)), 0)
	case cast.Hurt:
		move.shift.X = k.Moving(-14*Wobble(a.Age, 30), 0)
	case cast.Panic:
		move.shift = pt(5*canvas.Sin(k.Sway()/22), -5*canvas.Pulse(k.Sway()/11))
	case cast.Win:
		hop := Fractional(k.Sway() / 40)
		move.shift.Y = -110 * hop * (1 - hop)
		move.squash += k.Moving(0.1*Wobble(40*hop, 16), 0)
	default:
		move.squash += 0.025 * canvas.Sin(k.Sway()/110)
	}
	return move
}

// idle is a character's own way of moving to the music, at one beat.
func idle(way *cast.Idling, beat float32) movement {
	part := Fractional(beat / way.Beats)
	if way.Jerky {
		part = float32(int(4*part)) / 4
	}
	return movement{
		shift:  pt(0, -way.Hop*4*part*(1-part)),
		lean:   way.Sway * canvas.Sin(part),
		squash: way.Squash * (0.5 - canvas.Pulse(part)) * min(beat, 1),
	}
}

// drawAccents draws what a pose has about the head: three drops of sweat, stars, sparks or drops of rain.
func (k *Kit) drawAccents(pose cast.Pose, feet canvas.Point, unit float32) {
	put := func(stamp canvas.Stamp, offset canvas.Point, zoom, degrees, opacity float32) {
		at := feet.Plus(offset.X*unit, offset.Y*unit)
		k.Turn(stamp, at, zoom*unit, zoom*unit, degrees, canvas.White.Fade(opacity))
	}

	for i := range 3 {
		nth := float32(i)
		third := nth / 3
		// The three shapes about the head go to the right and to the left in turn.
		way := float32(1 - i%2*2)
		part := Fractional(k.Sway()/44 + third + 0.2)
		switch pose {
		case cast.Panic:
			offset := pt(way*(76+40*part), -160-50*part+60*part*part+16*nth)
			put(art.Sweat.Stamp(0, 100), offset, 1, -way*(140-60*part), 3-3*part)
		case cast.Hurt:
			offset := pt(66*canvas.Cos(part), -192+14*canvas.Sin(part))
			put(art.GoldStar.Stamp(0, 44), offset, 0.75+0.2*canvas.Sin(part), 0, 1)
		case cast.Win:
			offset := pt(way*(100-8*nth), -200+45*nth)
			put(art.Spark.Stamp(0, 44), offset, 0.4+0.6*canvas.Pulse(part), 0, 1)
		case cast.Lose:
			at := feet.Plus((66*third-22)*unit, (26*part-206)*unit)
			k.Stretch(art.Dot.Stamp(0, 20), at, 0.25*unit, 0.6*unit, art.Seats[0].Fade(3-3*part))
		default:
		}
	}
	if pose == cast.Lose {
		put(art.RainCloud.Stamp(0, 100), pt(4*canvas.Sin(k.Sway()/200), -224), 1, 0, 1)
	}
}

// Speech draws words in a bubble, with the name of the speaker, who stands on the given side of it.
func (k *Kit) Speech(who logic.Character, words string, bubble canvas.Rect, speaker Side, size float32) {
	centre := bubble.Centre()
	k.Plate(bubble, 24, canvas.White)

	tail := art.BubbleTail.Stamp(int32(speaker.Opposite()), 100)
	k.Put(tail, centre.Plus(speaker.Sign()*(bubble.W/2+2), 20), canvas.White)

	nameAt := pt(centre.X+speaker.Sign()*150, bubble.Y-4)
	k.Ribbon(k.Say(text.Characters[who]), nameAt, Small, cast.Characters[who].Colour, 1)

	inside := rect(bubble.X+22, bubble.Y+20, bubble.W-40, bubble.H-30)
	k.Paragraph(words, inside, style{Size: size, Colour: art.Ink})
}
