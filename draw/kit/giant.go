package kit

import (
	"rensa/draw/art"
	"rensa/draw/art/giant"
	"rensa/draw/canvas"
	"rensa/logic"
)

// This file puts a giant together from its parts. How they move is in giantposes.go, and what flies about them is in
// giantaccents.go.

// GiantMood is what a giant is doing.
type GiantMood uint8

// A menu may show the first four moods. The others pass, and so need a GiantMoment.
const (
	GiantIdle    GiantMood = iota
	GiantEnraged           // it loses its temper, and then idles in a rage
	GiantBeaten            // it falls, and then waves a white flag
	GiantGloating
	GiantWindingUp
	GiantThrowing // it makes a move that hurls something at the team
	GiantCasting  // it makes any other move
	GiantFoiled
	GiantDazed
	GiantStaggering
	GiantMoods
)

// Giant says which giant to draw, and where.
type Giant struct {
	Who  logic.Character
	Mood GiantMood
	// Box holds the giant, who is seen from the waist up and rises from the middle of its lower edge.
	Box    canvas.Rect
	Bare   bool // the scenery behind the giant is left out
	Shadow bool // only the giant's dark silhouette shows
}

// GiantMoment says how far a giant in a fight has come with its mood.
type GiantMoment struct {
	Age      float32    // ticks since the mood began
	Progress float32    // how much of a wind-up has passed, from 0 to 1
	Prop     giant.Prop // what the giant winds up with, throws or drops
	Enraged  bool
	// Pain is how hard the giant has just been hit, from 0 for not at all to 1, and PainAge is the ticks since then.
	Pain, PainAge float32
}

// Giant draws a giant that has long been in its mood, as a menu shows it.
func (k *Kit) Giant(g Giant) {
	k.ActingGiant(g, GiantMoment{Age: Settled})

	// A menu is not rehearsed, so the shut eyes are drawn unseen here. Otherwise the first blink would have no face.
	if g.Mood == GiantIdle || g.Mood == GiantEnraged {
		form := giant.Form{Who: g.Who, Enraged: g.Mood == GiantEnraged}
		k.Put(form.Face(giant.Blinking, NewGiantFrame(g.Box).size()), g.Box.Centre(), canvas.White.Fade(0))
	}
}

// ActingGiant draws a giant at one moment of its mood.
func (k *Kit) ActingGiant(g Giant, moment GiantMoment) {
	pose := k.giantPoseAt(g, &moment)
	form := giant.Form{Who: g.Who, Enraged: pose.enraged}
	frame := NewGiantFrame(g.Box)
	tint := canvas.White
	if g.Shadow {
		tint = art.Ink
	}

	// Only the lower edge of the box cuts the giant off. A flung hand may reach a little over the others.
	k.ClipTo(rect(g.Box.X-g.Box.W, g.Box.Y-g.Box.H, 3*g.Box.W, 2*g.Box.H))
	if !g.Bare && !g.Shadow {
		k.Put(form.Scenery(frame.size()), frame.origin, tint)
	}
	k.drawGiantParts(form, &pose, frame, tint)
	if !g.Shadow {
		k.drawGiantAccents(g.Mood, &moment, &pose, frame)
	}
	k.Unclip()
}

// GiantFrame places a giant's own units, whose origin is the middle of its waist, on the screen.
type GiantFrame struct {
	origin canvas.Point
	unit   float32
}

// NewGiantFrame returns the frame of the largest giant that fits a box.
func NewGiantFrame(box canvas.Rect) GiantFrame {
	return GiantFrame{origin: pt(box.Centre().X, box.Bottom()), unit: min(box.W/giant.Width, box.H/giant.Height)}
}

// At returns where a point of the giant lies on the screen.
func (f GiantFrame) At(p canvas.Point) canvas.Point { return f.origin.Plus(p.X*f.unit, p.Y*f.unit) }

func (f GiantFrame) size() float32 { return 100 * f.unit }

// drawGiantParts draws the puppet from the back to the front. An arm that leans is behind the head, and others before it.
func (k *Kit) drawGiantParts(form giant.Form, pose *giantPose, frame GiantFrame, tint canvas.Colour) {
	size := frame.size()
	drawArms := func(leaning bool) {
		for side, gesture := range pose.arms {
			if (gesture == giant.Leaning) == leaning {
				k.Put(form.Arm(side, gesture, size), frame.At(pose.armAt(side)), tint)
			}
		}
	}

	k.Put(form.Body(size), frame.At(pose.body), tint)
	drawArms(true)

	head := frame.At(pose.headAt())
	wide := 1 + 0.7*pose.squash
	high := 1 - pose.squash
	k.Stretch(form.Head(pose.face.Tilt(), size), head, wide, high, tint)
	k.Stretch(form.Face(pose.face, size), head, wide, high, tint)

	if prop := &pose.prop; prop.kind != giant.NoProp {
		k.Stretch(prop.kind.Stamp(size), frame.At(prop.at), prop.zoom, prop.zoom, tint.Fade(1-prop.faded))
	}
	drawArms(false)
}

// RehearseGiant draws every sprite that a giant in a box may come to need. The canvas must be rehearsing.
func (k *Kit) RehearseGiant(who logic.Character, box canvas.Rect) {
	// No part of a mood that has a picture of its own is shorter than this many ticks.
	const step = 6
	size := NewGiantFrame(box).size()
	for _, enraged := range [...]bool{false, true} {
		for mood := range GiantMoods {
			for age := float32(0); age <= GiantFallTicks; age += step {
				moment := GiantMoment{Age: age, Progress: age / GiantFallTicks, Enraged: enraged}
				k.ActingGiant(Giant{Who: who, Mood: mood, Box: box}, moment)
			}
		}

		// An idle giant has only one of these two faces at any time.
		form := giant.Form{Who: who, Enraged: enraged}
		k.Put(form.Face(giant.Blinking, size), box.Centre(), canvas.White)
		k.Put(form.Face(giant.Smug, size), box.Centre(), canvas.White)
	}
	for prop := giant.GarbageBall; prop < giant.Props; prop++ {
		k.Put(prop.Stamp(size), box.Centre(), canvas.White)
	}
}
