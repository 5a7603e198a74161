package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawPodium draws the results of a match, a boss fight or a solo game.
func (p *Painter) drawPodium(m *menu.Menu, arena *view.Arena) {
	age := p.Now - p.openedAt
	switch {
	case arena.IsFight():
		p.drawFightResults(m, arena, age)
	case arena.IsParty():
		p.drawRanking(m, arena, age)
	default:
		p.drawWinnerAndTable(m, arena, age)
	}

	for _, caption := range m.Captions {
		p.drawOfferSentence(caption.Words, kit.Box(caption.Box))
	}
}

// drawOfferSentence ends a sentence at the right of a box, on a strip that runs on under the offer's button.
func (p *Painter) drawOfferSentence(words string, box canvas.Rect) {
	st := style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Right, Fit: box.W}
	width := min(p.Width(words, st.Size), st.Fit)
	p.Plate(rect(box.Right()-width-20, box.Y, width+80, box.H), box.H/2, p.Theme.Inset)
	p.Text(words, pt(box.Right(), box.Centre().Y), st)
}

// drawWinnerAndTable draws the results of one or two seats: the winner on a podium, the statistics, and in a duel the
// loser in the rain.
func (p *Painter) drawWinnerAndTable(m *menu.Menu, arena *view.Arena, age float32) {
	p.drawWinner(arena, age)
	title := kit.Fitted(kit.Loud(kit.Grand, art.Gold), 530)
	title.Zoom = p.Pop(age, 14)
	p.Text(m.Title, pt(290, 62), title)

	switch {
	case arena.Setup.Mode == match.Versus:
		box := rect(570, 36, 420, 526)
		p.drawVersusTable(m.Table, box)
		p.drawDuelHandicaps(view.RankingOf(m), arena, box)
		if m.Plot != nil {
			p.drawPlot(m.Plot, rect(582, 442, 396, 106))
		}
		p.drawLoser(arena, rect(1016, 36, 240, 526), age)
	case m.Table != nil:
		p.drawSoloTable(m.Table, m.Plot)
	}
}

// RehearseWinner draws the winner's podium unseen, so that its sprites are baked before the results show.
func (p *Painter) RehearseWinner(arena *view.Arena) {
	p.Rehearse(true)
	switch {
	case arena.IsFight():
		p.rehearseFightResults(arena)
	case arena.IsParty():
		p.rehearseRanking(arena)
	default:
		p.drawWinner(arena, 0)
	}
	p.Rehearse(false)
}

// drawWinner stands the winner on the podium. The player of a solo game always stands there,
// but is downcast unless the game was won or is a new best.
func (p *Painter) drawWinner(arena *view.Arena, age float32) {
	const x, y = 290, 500
	seat, won := arena.Round.Result().Winners.First()
	pose := cast.Lose
	if won || arena.Record {
		pose = cast.Win
		if !p.Theme.Plain {
			p.Turn(art.Rays.Stamp(0, 140), pt(x, 320), 2.4, 2.4, 0.15*p.Sway(), art.Gold.Mix(art.Cream, 0.3))
		}
		p.EndlessConfetti(rect(0, 0, 580, logic.ScreenHeight), float32(arena.SinceOver), 90)
	}

	p.Put(art.Podium.Stamp(0, 100), pt(x, y), canvas.White)
	p.drawSeatCharacter(arena, seat, kit.Actor{Pose: pose, Side: kit.Left, Feet: pt(x, y+4), Size: 130, Age: age})
}

// drawSeatCharacter draws an actor as a seat's character, in that seat's outfit.
func (p *Painter) drawSeatCharacter(arena *view.Arena, seat int, actor kit.Actor) {
	characters := arena.Setup.Cast()
	actor.Who = characters[seat]
	actor.Outfit = arena.Setup.Outfits()[seat]
	p.Character(actor)
}

// drawDuelHandicaps hangs each seat's handicap over its half of the table.
func (p *Painter) drawDuelHandicaps(ranking *view.Ranking, arena *view.Arena, table canvas.Rect) {
	for seat, finisher := range ranking.Finishers {
		at := pt(table.Centre().X+105*kit.SideOf(seat).Sign(), table.Y-4)
		p.drawHandicapTag(finisher.Handicap, arena.Setup.Seats[seat].Dial, at)
	}
}

// These are the measures of the tag that names a handicap.
const (
	handicapTagHeight = 30
	handicapTagIcon   = 30
	handicapTagWords  = 144 // the widest that the words may be
)

// handicapTagWidth is the width of the tag with the given words, or 0 without any.
func (p *Painter) handicapTagWidth(words string, dial match.Dial) float32 {
	if words == "" {
		return 0
	}
	width := min(p.Width(words, kit.Small), handicapTagWords) + 22
	if dial.Help() != 0 {
		width += handicapTagIcon
	}
	return width
}

// drawHandicapTag draws the name of a handicap about a point, after the dial's picture unless the dial is even.
func (p *Painter) drawHandicapTag(words string, dial match.Dial, at canvas.Point) {
	if words == "" {
		return
	}
	width := p.handicapTagWidth(words, dial)
	tag := rect(at.X-width/2, at.Y-handicapTagHeight/2, width, handicapTagHeight)
	p.RoundFill(tag.Grown(3), tag.H, art.Ink)
	p.RoundFill(tag, tag.H, art.Cream)
	if dial.Help() != 0 {
		p.DialIcon(dial, pt(tag.X+22, at.Y), handicapTagIcon-3)
	}
	st := style{Size: kit.Small, Colour: art.Ink, Align: canvas.Right, Fit: handicapTagWords}
	p.Text(words, pt(tag.Right()-11, at.Y), st)
}

// drawSoloTable draws the table of a solo game, with its plot below it if there is one.
func (p *Painter) drawSoloTable(table *menu.Table, plot *menu.Plot) {
	height := float32(len(table.Rows))*menu.TableRowHeight + 36
	box := rect(590, 310-height/2, 660, height)
	if plot != nil {
		box.Y = 28
		below := rect(box.X, box.Bottom()+18, box.W, min(546-box.Bottom(), 240))
		p.Raised(below, 24, p.Theme.Panel)
		p.drawPlot(plot, rect(below.X+12, below.Y+10, below.W-24, below.H-24))
	}
	p.Raised(box, 24, p.Theme.Panel)
	p.drawSmallTable(table, box.Grown(-14))
}

// drawVersusTable draws a table that compares two seats. Each row has the left seat's value, a label and the right
// seat's value. The first row has the names and the second the rounds won.
func (p *Painter) drawVersusTable(table *menu.Table, box canvas.Rect) {
	const top, step = 166, 39
	p.Raised(box, 24, p.Theme.Panel)
	p.drawDuelHead(table, box)

	for i, cells := range table.Rows[2:] {
		row := rect(box.X+12, box.Y+top+step*float32(i), box.W-24, step-5)
		p.RoundFill(row, 16, p.Theme.Inset)
		labelWidth := p.Text(cells[1], row.Centre(), kit.Centred(kit.Small, p.Theme.Dim))
		for seat, side := range [...]kit.Side{kit.Left, kit.Right} {
			st := style{Size: kit.Normal, Colour: p.Theme.Seats[seat], Fit: (row.W-labelWidth)/2 - 20}
			st.Align = side.Pick(canvas.Left, canvas.Right)
			p.Text(cells[2*seat], pt(side.Pick(row.X+14, row.Right()-14), row.Centre().Y), st)
		}
	}
}

// drawDuelHead draws the rounds that each seat won, over its name. If a name is too wide for its half of the table, the
// figures shrink, and each name gets a line of its own.
func (p *Painter) drawDuelHead(table *menu.Table, box canvas.Rect) {
	const halfWidth, lineHeight = 196, 25
	names := [...]string{table.Rows[0][0], table.Rows[0][2]}
	needsTwoLines := max(p.Width(names[0], kit.Small), p.Width(names[1], kit.Small)) > halfWidth
	figuresY := box.Y + 68
	largestZoom := float32(0.9)
	if needsTwoLines {
		figuresY = box.Y + 58
		largestZoom = 0.72
	}
	p.RoundFill(rect(box.Centre().X-16, figuresY-2, 32, 12), 6, p.Theme.Text)

	for seat, name := range names {
		towards := kit.SideOf(seat).Sign()
		x := box.Centre().X + 105*towards
		wins := table.Rows[1][2*seat]
		st := kit.Loud(kit.Huge, art.Seats[seat])
		st.Zoom = min(150/p.Width(wins, kit.Huge), largestZoom)
		p.Text(wins, pt(x, figuresY), st)

		if needsTwoLines {
			// A long name reaches inwards from its side of the table.
			overhang := max(p.Width(name, kit.Small)-halfWidth+20, 0) / 2
			p.Text(name, pt(x-overhang*towards, box.Y+135+lineHeight*towards/2), kit.Centred(kit.Small, p.Theme.Seats[seat]))
		} else {
			p.Text(name, pt(x, box.Y+142), kit.Fitted(kit.Centred(kit.Normal, p.Theme.Text), halfWidth))
		}
	}
}

// drawLoser stands the winner's rival in the rain, under a word of comfort.
func (p *Painter) drawLoser(arena *view.Arena, box canvas.Rect, age float32) {
	p.Raised(box, 24, canvas.RGB(0x54489c))
	for i := range 24 {
		x := box.X + 14 + (box.W-28)*canvas.Noise(i, 1)
		y := box.Y + 10 + (box.H-50)*kit.Fractional(canvas.Noise(i, 2)+p.Sway()/70)
		p.Fill(rect(x, y, 2, 24), canvas.White.Fade(0.18))
	}

	winner, _ := arena.Round.Result().Winners.First()
	seat := arena.Round.Rival(winner)
	remark := text.NextTime
	if arena.Tally.Seats[seat].Wins > 0 {
		remark = text.SoClose
	}
	st := kit.Fitted(kit.Loud(kit.Medium, canvas.RGB(0xe4dcff)), box.W-20)
	p.Text(p.Say(remark), pt(box.Centre().X, box.Y+150), st)

	feet := pt(box.Centre().X-14, box.Bottom()-50)
	p.drawSeatCharacter(arena, seat, kit.Actor{Pose: cast.Lose, Side: kit.Right, Feet: feet, Size: 72, Age: age})
}
