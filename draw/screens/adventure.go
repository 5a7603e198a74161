package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/menu"
)

// drawParade draws all of the adventure's map but its items, which are the rivals on their pillars.
func (p *Painter) drawParade(m *menu.Menu) {
	p.drawHeading(m, pt(190, 56), 300)
	p.drawTablePanels(m)
}

// drawTablePanels draws panels that have no title, each filled by its table.
func (p *Painter) drawTablePanels(m *menu.Menu) {
	for _, panel := range m.Panels {
		box := kit.Box(panel.Box)
		p.Raised(box, 20, p.Theme.Panel)
		if panel.Table != nil {
			rowHeight := (box.H - 20) / float32(len(panel.Table.Rows))
			p.drawTable(panel.Table, rect(box.X+12, box.Y+6, box.W-24, 0), rowHeight, kit.Normal)
		}
	}
}

// drawPillar stands a rival on a pillar. A rival who cannot be reached yet is only a shadow.
func (p *Painter) drawPillar(item *menu.Item, box canvas.Rect, selected bool) {
	x := box.Centre().X
	who := logic.Character(item.Picture)
	rival := kit.Actor{Who: who, Pose: cast.Idle, Side: kit.Right, Feet: pt(x, box.Y-2), Size: 60, Age: kit.Settled}
	fill := cast.Characters[who].Colour
	switch {
	case item.Disabled:
		fill = p.Theme.Inset
		rival.Shadow = true
	case selected:
		rival.Pose = cast.Attack
		rival.Age = p.Now - p.movedAt
	}

	if selected {
		p.drawFocusRing(box, 16)
	}
	p.Raised(box, 16, fill)
	p.Character(rival)

	st := style{Size: kit.Normal, Colour: canvas.White, Outline: art.Ink, Align: canvas.Centre, Fit: box.W - 10}
	p.Text(item.Label, pt(x, box.Y+22), st)
	st.Size = kit.Small
	st.Colour = art.Gold
	p.Text(item.Value, pt(x, box.Y+52), st)
}

// moodPoses has the pose that shows each mood of a speaker.
var moodPoses = [...]cast.Pose{
	logic.Calm:    cast.Idle,
	logic.Bold:    cast.Attack,
	logic.Hurt:    cast.Hurt,
	logic.Worried: cast.Panic,
	logic.Glad:    cast.Win,
	logic.Sad:     cast.Lose,
}

// drawTalk draws two characters who face each other, and what one of them says. If there are no words, it draws the
// adventure's ending, in which the whole cast takes a bow.
func (p *Painter) drawTalk(m *menu.Menu) {
	talk := m.Talk
	age := p.Now - p.spokeAt
	if talk.Party {
		p.drawStarrySky()
	}
	if m.Body == "" {
		p.drawBow(m, age)
		return
	}

	for i, who := range talk.Cast {
		side := kit.SideOf(i)
		feet := pt(side.Pick(200, 1080), kit.Floor-18)
		actor := kit.Actor{Who: who, Pose: moodPoses[talk.Moods[i]], Side: side, Feet: feet, Size: 130, Age: kit.Settled}
		if i == talk.Speaker {
			actor.Age = age
		}
		p.Character(actor)
	}
	p.Text(m.Title, pt(kit.Middle, 96), kit.Loud(kit.Grand, art.Gold))

	rising := p.Moving(10*(1-kit.EaseOut(age/10)), 0)
	bubble := rect(kit.Middle-230, 210+rising, 460, 220)
	p.Speech(talk.Cast[talk.Speaker], m.Body, bubble, kit.SideOf(talk.Speaker), kit.Medium)
}

// drawStarrySky scatters twinkling stars over the upper half of the screen.
func (p *Painter) drawStarrySky() {
	const stars = 46
	for i := range stars {
		x := logic.ScreenWidth * (float32(i) + canvas.Noise(i, 1)) / stars
		y := 16 + 330*canvas.Noise(i, 2)
		twinkle := 0.8 + 0.2*canvas.Sin(p.Sway()/90+canvas.Noise(i, 4))
		zoom := (0.4 + 0.6*canvas.Noise(i, 3)) * twinkle
		p.Stretch(art.GoldStar.Stamp(0, 44), pt(x, y), zoom, zoom, canvas.White)
	}
}

// drawBow lines the cast up on a platform, facing its middle, under the results of the adventure.
func (p *Painter) drawBow(m *menu.Menu, age float32) {
	p.EndlessConfetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), age, 90)
	title := kit.Loud(kit.Grand, art.Gold)
	title.Zoom = p.Pop(age, 14)
	p.Text(m.Title, pt(kit.Middle, 68), title)
	p.drawTablePanels(m)

	p.Raised(rect(20, 536, logic.ScreenWidth-40, 32), 16, art.Pink)
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		feet := pt(154*float32(who)-53, 548)
		actor := kit.Actor{Who: who, Pose: cast.Win, Side: kit.Left, Feet: feet, Size: 66, Age: age}
		if feet.X > kit.Middle {
			actor.Side = kit.Right
		}
		p.Character(actor)
	}
}
