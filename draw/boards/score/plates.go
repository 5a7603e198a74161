package score

import (
	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
)

// CoinSize is the size of the disc that has a seat's number.
const CoinSize = 22

// starStep is the distance between the stars that count a seat's wins.
const starStep = 27

// DrawPartyPlate draws the plate under a board of a party. Its upper row has the wins or the team's badge, and the
// score. Its lower row has the seat's number and the name.
func (p *Painter) DrawPartyPlate(arena *view.Arena, seat int, places *layout.Seat) {
	box := places.Party.Plate
	team := arena.Team(seat)
	p.drawTeamPlate(box, team, p.Theme.SeatFills[seat])

	inset := rect(box.X+16, box.Y+5, places.Well.W-8, 30)
	y := inset.Centre().Y
	p.RoundFill(inset, 15, p.Theme.Well)
	used := float32(30)
	if team == match.NoTeam {
		used = p.drawStars(arena, seat, pt(inset.X+6, y), mostMedals)
	} else {
		p.TeamIcon(team, pt(inset.X+14, y), 32)
	}
	score := style{Size: kit.Normal, Colour: canvas.White, Align: canvas.Right, Fit: inset.W - used - 20}
	p.Number(arena.Round.Status[seat].Score, pt(inset.Right()-10, y), score)

	nameY := box.Y + 50
	p.Coin(seat+1, canvas.White, pt(box.X+26, nameY), CoinSize)
	name := style{Size: kit.Normal, Colour: art.Ink, Fit: box.W - 54}
	p.Text(arena.Names[seat], pt(box.X+43, nameY), name)
}

// drawTeamPlate draws a plate in a team's shape: round for Sun, pointed for Bolt, and square for a seat without a team.
func (p *Painter) drawTeamPlate(box canvas.Rect, team match.Team, fill canvas.Colour) {
	switch team {
	case match.Sun:
		p.Plate(box, min(box.H/2, 27), fill)
	case match.Bolt:
		// The outline reaches further at the points, so that it is as thick along their slopes as elsewhere.
		outline := box.Grown(kit.EdgeWidth)
		p.fillPointed(rect(outline.X-1, outline.Y, outline.W+2, outline.H), p.Theme.Edge)
		p.fillPointed(box, fill)
	default:
		p.Plate(box, 10, fill)
	}
}

// fillPointed fills a box whose two ends come to a point.
func (p *Painter) fillPointed(box canvas.Rect, tint canvas.Colour) {
	top := p.Align(pt(box.X, box.Y)).Y
	height := p.Align(pt(box.X, box.Bottom())).Y - top
	depth := height / 4
	middle := rect(box.X+depth, top, box.W-2*depth, height)

	end := art.Diamond.Stamp(0, height)
	p.Put(end, pt(middle.X, middle.Centre().Y), tint)
	p.Put(end, pt(middle.Right(), middle.Centre().Y), tint)
	p.Fill(middle, tint)
}

// winStar stands for a round that has been won.
func winStar() canvas.Stamp { return art.GoldStar.Stamp(0, 28) }

// drawStars draws a star for each win that the seat needs, from a point rightwards, and lights those that it has.
// If it needs more than there is room for, they are counted beside a single star. It returns the width.
func (p *Painter) drawStars(arena *view.Arena, seat int, from canvas.Point, room int32) float32 {
	star := winStar()
	wins := arena.Tally.Seats[seat].Wins
	needed := arena.Setup.FirstTo
	if needed > room {
		var buffer [16]byte
		count := AppendOutOf(buffer[:0], int64(wins), int64(needed))
		p.Put(star, from.Plus(starStep/2, 0), canvas.White)
		return starStep + p.Text(string(count), from.Plus(starStep, 0), style{Size: kit.Small, Colour: art.Gold})
	}

	for i := range needed {
		at := from.Plus(starStep*(float32(i)+0.5), 0)
		if i < wins {
			zoom := float32(1)
			if i == wins-1 && won(arena, seat) {
				zoom = p.Pop(float32(arena.SinceOver), 30)
			}
			p.Stretch(star, at, zoom, zoom, canvas.White)
			continue
		}

		tint := art.Dull
		if i == wins && arena.AtMatchPoint(seat) {
			tint = tint.Mix(art.Pink, p.Throb(50))
		}
		p.Put(art.Medal.Stamp(0, 22), at.Plus(0, 1), tint)
	}
	return starStep * float32(needed)
}

// DrawDuelPlate writes a player's name and score under their board, in a duel. For a name that would not fit at the
// smallest size, the plate grows towards the edge of the screen.
func (p *Painter) DrawDuelPlate(arena *view.Arena, seat int, places *layout.Seat) {
	box := p.DuelPlate(arena, seat, places)
	y := box.Centre().Y
	p.Plate(box, 20, p.Theme.SeatFills[seat])

	inset := rect(box.Right()-4-duelScoreWidth, box.Y+4, duelScoreWidth, box.H-8)
	p.RoundFill(inset, 17, p.Theme.Well)
	score := style{Size: kit.Medium, Colour: canvas.White, Align: canvas.Right, Fit: inset.W - 20}
	p.Number(arena.Round.Status[seat].Score, pt(inset.Right()-12, y), score)

	name := style{Size: kit.Normal, Colour: art.Ink, Fit: box.W - duelScoreWidth - duelPlateMargins}
	p.Text(arena.Names[seat], pt(box.X+14, y), name)
}

// These are the widths that a duel's plate needs besides the name.
const (
	duelScoreWidth   = 142
	duelPlateMargins = 20
)

// DuelPlate is the place of the plate under a board of a duel. It grows outwards for a long name.
func (p *Painter) DuelPlate(arena *view.Arena, seat int, places *layout.Seat) canvas.Rect {
	well := places.Well
	name := arena.Names[seat]
	box := rect(well.X-24, well.Bottom()+8, well.W+48, 42)
	if lacking := p.Width(name, canvas.Readable) + duelScoreWidth + duelPlateMargins - box.W; lacking > 0 {
		toEdge := places.Side.Pick(box.X, logic.ScreenWidth-box.Right())
		growth := min(lacking+2, toEdge-kit.EdgeWidth)
		box.X -= places.Side.Pick(growth, 0)
		box.W += growth
	}
	return box
}
