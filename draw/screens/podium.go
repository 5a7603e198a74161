package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawPodium draws the results: the winner on a podium, the figures, and the loser in the rain.
func (p *Painter) drawPodium(m *menu.Menu, arena *view.Arena) {
	age := p.Now - p.openedAt
	p.drawWinner(arena, age)
	st := kit.Loud(kit.Grand, art.Gold)
	st.Fit, st.Zoom = 530, p.Pop(age, 14)
	p.Text(m.Title, pt(290, 62), st)
	switch {
	case arena.Setup.Mode == match.Versus:
		p.drawStatistics(m.Table, rect(570, 36, 420, 526))
		if m.Plot != nil {
			p.drawPlot(m.Plot, rect(582, 442, 396, 106))
		}
		p.drawLoser(arena, rect(1016, 36, 240, 526), age)
	case m.Table != nil:
		box := rect(590, 0, 660, float32(len(m.Table.Rows))*menu.TableRowHeight+36)
		box.Y = 310 - box.H/2
		if m.Plot != nil {
			box.Y = 28
			below := rect(box.X, box.Bottom()+18, box.W, min(546-box.Bottom(), 240))
			p.Raised(below, 24, p.Theme.Panel)
			p.drawPlot(m.Plot, rect(below.X+12, below.Y+10, below.W-24, below.H-24))
		}
		p.Raised(box, 24, p.Theme.Panel)
		p.drawTable(m.Table, box.Grown(-14))
	}
}

// drawWinner has the one player of a solo game stand in for a winner, downcast unless it went well.
func (p *Painter) drawWinner(arena *view.Arena, age float32) {
	const x, y = 290, 500
	seat := max(arena.Round.Winner-1, 0)
	pose := art.Lose
	if arena.Round.Winner != 0 || arena.Record {
		pose = art.Win
		if !p.Theme.Plain {
			p.Turn(art.Rays.Stamp(0, 140), pt(x, 320), 2.4, 2.4, 0.15*p.Sway(), art.Gold.Mix(art.Cream, 0.3))
		}
		p.Confetti(rect(0, 0, 580, logic.ScreenHeight), 90+400*kit.Fractional(float32(arena.SinceOver)/400), 90)
	}
	p.Put(art.Podium.Stamp(0, 100), pt(x, y), canvas.White)
	p.Character(arena.Setup.Cast()[seat], pose, 0, pt(x, y+4), 130, age, canvas.White)
}

// drawStatistics takes a table whose first two rows are the names and the rounds won.
func (p *Painter) drawStatistics(table *menu.Table, box canvas.Rect) {
	const top, step = 166, 39
	p.Raised(box, 24, p.Theme.Panel)
	x := box.Centre().X
	p.RoundFill(rect(x-16, box.Y+66, 32, 12), 6, p.Theme.Text)
	for seat, side := range [...]float32{-1, 1} {
		st := kit.Loud(kit.Huge, art.Seats[seat])
		st.Zoom = min(150/p.Width(table.Rows[1][2*seat], kit.Huge), 0.9)
		p.Text(table.Rows[1][2*seat], pt(x+105*side, box.Y+68), st)
		p.Text(table.Rows[0][2*seat], pt(x+105*side, box.Y+142), style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Centre, Fit: 196})
	}
	for i, cells := range table.Rows[2:] {
		row := rect(box.X+12, box.Y+top+step*float32(i), box.W-24, step-5)
		p.RoundFill(row, 16, p.Theme.Inset)
		label := p.Text(cells[1], row.Centre(), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Centre})
		for seat, edge := range [...]float32{row.X + 14, row.Right() - 14} {
			p.Text(cells[2*seat], pt(edge, row.Centre().Y), style{Size: kit.Normal, Colour: p.Theme.Seats[seat], Align: float32(seat), Fit: (row.W-label)/2 - 20})
		}
	}
}

func (p *Painter) drawLoser(arena *view.Arena, box canvas.Rect, age float32) {
	seat := 2 - arena.Round.Winner
	p.Raised(box, 24, canvas.RGB(0x54489c))
	for i := range 24 {
		at := pt(box.X+14+(box.W-28)*canvas.Noise(i, 1), box.Y+10+(box.H-50)*kit.Fractional(canvas.Noise(i, 2)+p.Sway()/70))
		p.Fill(rect(at.X, at.Y, 2, 24), canvas.White.Fade(0.18))
	}
	remark := text.NextTime
	if arena.Tally.Seats[seat].Wins > 0 {
		remark = text.SoClose
	}
	st := kit.Loud(kit.Medium, canvas.RGB(0xe4dcff))
	st.Fit = box.W - 20
	p.Text(p.Say(remark), pt(box.Centre().X, box.Y+150), st)
	p.Character(arena.Setup.Cast()[seat], art.Lose, 1, pt(box.Centre().X-14, box.Bottom()-50), 72, age, canvas.White)
}

// RehearseWinner draws the winner's podium unseen, so that its sprites are baked before the results show.
func (p *Painter) RehearseWinner(arena *view.Arena) {
	p.Rehearse(true)
	p.drawWinner(arena, 0)
	p.Rehearse(false)
}
