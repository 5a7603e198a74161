// Package story draws the talks of the adventure, all but their buttons. Start reading at Painter.Draw. This file draws
// the speakers, bubble.go their words, and sights.go what happens around them.
package story

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// Painter draws the story. It remembers nothing.
type Painter struct{ *kit.Kit }

// moodPoses has the pose that shows each mood of a speaker.
var moodPoses = [...]cast.Pose{
	logic.Calm:    cast.Idle,
	logic.Bold:    cast.Attack,
	logic.Hurt:    cast.Hurt,
	logic.Worried: cast.Panic,
	logic.Glad:    cast.Win,
	logic.Sad:     cast.Lose,
}

// A speaker stands alone on its side of the stage, or in front with a companion behind.
// The places are distances from that side of the screen.
const (
	talkFloor = kit.Floor - 18

	aloneAt, aloneSize   = 200, 120
	frontAt, frontSize   = 300, 112
	behindAt, behindSize = 116, 92
)

// Draw draws the team facing whom they meet, and what one of them says. If there are no words, it draws the
// adventure's ending, in which the whole cast takes a bow. The age is the ticks since the words changed.
func (p *Painter) Draw(m *menu.Menu, age float32) {
	talk := view.TalkOf(m)
	p.drawSky(talk.Sight, age)
	if m.Body == "" {
		p.drawBow(m, talk, age)
		return
	}

	if talk.Sight.HasGiant() {
		p.drawGiantSpeaker(talk, age)
	} else {
		p.drawOpposite(talk, age)
	}
	p.drawTeam(talk, age)
	p.drawProps(talk, age)
	p.Text(m.Title, pt(kit.Middle, 58), kit.Loud(kit.Grand, art.Gold))
	p.drawBubble(talk, m.Body, age)
}

// actorOf returns a speaker as an actor who stands alone on one side.
func actorOf(s view.Speaker, side kit.Side) kit.Actor {
	a := kit.Actor{Who: s.Character, Outfit: s.Outfit, Pose: moodPoses[s.Mood], Side: side, Age: kit.Settled}
	place(&a, aloneAt, aloneSize)
	return a
}

// place stands an actor at a distance from its side of the screen.
func place(a *kit.Actor, distance, size float32) {
	a.Feet = pt(a.Side.Pick(distance, logic.ScreenWidth-distance), talkFloor)
	a.Size = size
}

// drawPair draws a speaker, and the companion behind it if there is one.
func (p *Painter) drawPair(front kit.Actor, companion view.Speaker) {
	if companion.Character != logic.AnyCharacter {
		behind := actorOf(companion, front.Side)
		place(&behind, behindAt, behindSize)
		p.Character(behind)
		place(&front, frontAt, frontSize)
	}
	p.Character(front)
}

func (p *Painter) drawTeam(talk *view.Talk, age float32) {
	hero := actorOf(talk.Hero, kit.Left)
	if talk.ByHero {
		hero.Age = age
	}
	p.drawPair(hero, talk.Mate)
}

func (p *Painter) drawOpposite(talk *view.Talk, age float32) {
	if talk.Opposite.Character == logic.AnyCharacter {
		return
	}
	actor := actorOf(talk.Opposite, kit.Right)
	actor.Shadow = talk.Sight == logic.Theft
	if !talk.ByHero {
		actor.Age = age
	}
	if talk.Sight == logic.Sleep {
		actor.Pose = cast.Blink
	}
	p.drawPair(actor, talk.Double)
}

// drawBow lines the cast up on a platform under the results of the adventure. The team stands in the middle, between
// the eight whom it has met.
func (p *Painter) drawBow(m *menu.Menu, talk *view.Talk, age float32) {
	p.EndlessConfetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), age, 90)
	title := kit.Loud(kit.Grand, art.Gold)
	title.Zoom = p.Pop(age, 14)
	p.Text(m.Title, pt(kit.Middle, 68), title)

	const floor, margin, spacing, size = 548, 100, 114, 56
	p.Raised(rect(20, floor-12, logic.ScreenWidth-40, 32), 16, art.Pink)
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		team := [logic.MaxSeats]logic.Character{talk.Hero.Character, talk.Mate.Character, who}
		outfits := logic.Outfits(team, [logic.MaxSeats]logic.Outfit{talk.Hero.Outfit, talk.Mate.Outfit})
		actor := kit.Actor{Who: who, Outfit: outfits[2], Pose: cast.Win, Size: size, Age: age}
		actor.Feet = pt(margin+spacing*float32(who-logic.Mofu), floor)
		if who > logic.Horu {
			actor.Side = kit.Right
			actor.Feet.X = logic.ScreenWidth - margin - spacing*float32(logic.Gekka-who)
		}
		p.Character(actor)
	}

	bow := func(s view.Speaker, side kit.Side, x float32) {
		p.Character(kit.Actor{Who: s.Character, Outfit: s.Outfit, Pose: cast.Win, Side: side, Feet: pt(x, floor), Size: 76, Age: age})
	}
	if talk.Mate.Character == logic.AnyCharacter {
		bow(talk.Hero, kit.Left, kit.Middle)
		return
	}
	bow(talk.Mate, kit.Right, kit.Middle+72)
	bow(talk.Hero, kit.Left, kit.Middle-72)
}
