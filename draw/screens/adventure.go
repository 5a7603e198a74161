package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/menu"
)

// drawParade draws all of the adventure's map but its items.
func (p *Painter) drawParade(m *menu.Menu) {
	p.drawHeading(m, pt(190, 56), 300)
	p.drawTablePanels(m)
}

func (p *Painter) drawTablePanels(m *menu.Menu) {
	for _, panel := range m.Panels {
		box := boxRect(panel.Box)
		p.Raised(box, 20, p.Theme.Panel)
		if panel.Table != nil {
			p.drawRowsOf(panel.Table, rect(box.X+12, box.Y+6, box.W-24, 0), (box.H-20)/float32(len(panel.Table.Rows)), kit.Normal)
		}
	}
}

// drawPillar stands a rival on its step. One that is out of reach is only a shadow.
func (p *Painter) drawPillar(item *menu.Item, box canvas.Rect, selected bool) {
	who := logic.Character(item.Picture)
	pose := art.Idle
	age := float32(-kit.LongAgo)
	tint := canvas.White
	fill := art.Cast[who].Colour
	switch {
	case item.Disabled:
		fill = p.Theme.Inset
		tint = art.Ink
	case selected:
		pose = art.Attack
		age = p.Now - p.movedAt
	}
	if selected {
		p.FocusRing(box, 16)
	}
	p.Raised(box, 16, fill)
	p.Character(who, pose, 1, pt(box.Centre().X, box.Y-2), 60, age, tint)
	st := kit.Loud(kit.Normal, canvas.White)
	st.Fit = box.W - 10
	st.Drop = 0
	p.Text(item.Label, pt(box.Centre().X, box.Y+22), st)
	st.Size = kit.Small
	st.Colour = art.Gold
	p.Text(item.Value, pt(box.Centre().X, box.Y+52), st)
}

var moodPoses = [...]art.Pose{logic.Calm: art.Idle, logic.Bold: art.Attack, logic.Hurt: art.Hurt, logic.Worried: art.Panic, logic.Glad: art.Win, logic.Sad: art.Lose}

// drawTalk draws two who face each other, and the words of one. Without words, it is the cast's bow at the end.
func (p *Painter) drawTalk(m *menu.Menu) {
	talk := m.Talk
	age := p.Now - p.spokeAt
	if talk.Party {
		p.drawStars()
	}
	if m.Body == "" {
		p.drawBow(m, age)
		return
	}
	for seat, x := range [...]float32{200, 1080} {
		since := float32(-kit.LongAgo)
		if seat == talk.Speaker {
			since = age
		}
		p.Character(talk.Cast[seat], moodPoses[talk.Moods[seat]], seat, pt(x, kit.Floor-18), 130, since, canvas.White)
	}
	p.Text(m.Title, pt(kit.Middle, 96), kit.Loud(kit.Grand, art.Gold))

	bubble := rect(kit.Middle-230, 210+p.Moving(10*(1-kit.EaseOut(age/10)), 0), 460, 220)
	p.Speech(talk.Cast[talk.Speaker], m.Body, bubble, talk.Speaker, kit.Medium)
}

// drawStars has them twinkle all over the sky again.
func (p *Painter) drawStars() {
	for i := range 46 {
		zoom := (0.4 + 0.6*canvas.Noise(i, 3)) * (0.8 + 0.2*canvas.Sin(p.Sway()/90+canvas.Noise(i, 4)))
		p.Stretch(art.GoldStar.Stamp(0, 44), pt(logic.ScreenWidth*(float32(i)+canvas.Noise(i, 1))/46, 16+330*canvas.Noise(i, 2)), zoom, zoom, canvas.White)
	}
}

func (p *Painter) drawBow(m *menu.Menu, age float32) {
	p.Confetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), 90+400*kit.Fractional(age/400), 90)
	st := kit.Loud(kit.Grand, art.Gold)
	st.Zoom = p.Pop(age, 14)
	p.Text(m.Title, pt(kit.Middle, 68), st)
	p.drawTablePanels(m)
	p.Raised(rect(20, 536, logic.ScreenWidth-40, 32), 16, art.Pink)
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		p.Character(who, art.Win, int(who-logic.Mofu)/4, pt(154*float32(who)-53, 548), 66, age, canvas.White)
	}
}
