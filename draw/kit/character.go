package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/text"
)

// Character stands one on a point, the given ticks after it took its pose. That of the second seat faces left.
func (k *Kit) Character(who logic.Character, pose art.Pose, seat int, at canvas.Point, size, age float32, tint canvas.Colour) {
	facing := float32(1 - 2*seat)
	unit := size / 100
	squash := k.Moving(0.16*Wobble(age, 20), 0)
	lean := float32(0)
	shift := pt(0, 0)
	switch pose {
	case art.Idle:
		var breath float32
		shift.Y, lean, breath = idle(&art.Cast[who].Idling, k.Beat())
		squash += breath
		if int(k.Sway()+37*float32(who)+90*float32(seat))%210 > 202 {
			pose = art.Blink
		}
	case art.Attack:
		shift.X = k.Moving(18*(1-EaseOut(age/24)), 0)
	case art.Hurt:
		shift.X = k.Moving(-14*Wobble(age, 30), 0)
	case art.Panic:
		shift = pt(5*canvas.Sin(k.Sway()/22), -5*canvas.Pulse(k.Sway()/11))
	case art.Win:
		part := Fractional(k.Sway() / 40)
		shift.Y, squash = -110*part*(1-part), squash+k.Moving(0.1*Wobble(40*part, 16), 0)
	default:
		squash += 0.025 * canvas.Sin(k.Sway()/110)
	}
	k.Stretch(art.Dot.Stamp(0, 64), at, 2.1*unit*(1+shift.Y/120), 0.32*unit, art.Ink.Fade(0.28))
	at = at.Plus(shift.X*facing*unit, shift.Y*unit)
	k.Turn(art.Figure.Stamp(art.FigureCode(who, pose, seat), size), at, 1+0.7*squash, 1-squash, lean*facing, tint)
	k.drawAccents(pose, at, unit)
}

// idle is where a character's way of passing the time has it on a beat.
func idle(way *art.Idling, beat float32) (rise, lean, squash float32) {
	part := Fractional(beat / way.Beats)
	if way.Jerky {
		part = float32(int(4*part)) / 4
	}
	return -way.Hop * 4 * part * (1 - part), way.Sway * canvas.Sin(part), way.Squash * (0.5 - canvas.Pulse(part)) * min(beat, 1)
}

func (k *Kit) drawAccents(pose art.Pose, feet canvas.Point, unit float32) {
	put := func(a *canvas.Art, size, x, y, zoom, turn, opacity float32) {
		k.Turn(a.Stamp(0, size), feet.Plus(x*unit, y*unit), zoom*unit, zoom*unit, turn, canvas.White.Fade(opacity))
	}
	for i := range 3 {
		side := float32(1 - i%2*2)
		third := float32(i) / 3
		part := Fractional(k.Sway()/44 + third + 0.2)
		switch pose {
		case art.Panic:
			put(art.Sweat, 100, side*(76+40*part), -160-50*part+60*part*part+16*float32(i), 1, -side*(140-60*part), 3-3*part)
		case art.Hurt:
			put(art.GoldStar, 44, 66*canvas.Cos(part), -192+14*canvas.Sin(part), 0.75+0.2*canvas.Sin(part), 0, 1)
		case art.Win:
			put(art.Spark, 44, side*(100-8*float32(i)), -200+45*float32(i), 0.4+0.6*canvas.Pulse(part), 0, 1)
		case art.Lose:
			k.Stretch(art.Dot.Stamp(0, 20), feet.Plus((66*third-22)*unit, (26*part-206)*unit), 0.25*unit, 0.6*unit, art.Seats[0].Fade(3-3*part))
		default:
		}
	}
	if pose == art.Lose {
		put(art.RainCloud, 100, 4*canvas.Sin(k.Sway()/200), -224, 1, 0, 1)
	}
}

// Speech draws a bubble for a speaker who stands on its left, 0, or on its right, 1.
func (k *Kit) Speech(who logic.Character, words string, bubble canvas.Rect, stands int, size float32) {
	side := float32(2*stands - 1)
	centre := bubble.Centre()
	k.Plate(bubble, 24, canvas.White)
	k.Put(art.BubbleTail.Stamp(int32(1-stands), 100), centre.Plus(side*(bubble.W/2+2), 20), canvas.White)
	k.Ribbon(k.Say(text.Characters[who]), pt(centre.X+side*150, bubble.Y-4), Small, art.Cast[who].Colour, 1)
	k.Paragraph(words, rect(bubble.X+22, bubble.Y+20, bubble.W-40, bubble.H-30), style{Size: size, Colour: art.Ink})
}
