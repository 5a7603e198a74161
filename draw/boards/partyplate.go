package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/match"
)

const (
	faceSize = 66
	coinSize = 22 // of the disc that has a seat's number
	// starStep is the distance between the stars that count a seat's wins.
	starStep = 27
)

// drawPartyPlate draws the plate under a board of a party. Its upper row has the wins or the team's badge, and the
// score. Its lower row has the seat's number and the name. The character's face stands on its corner.
func (s *seatView) drawPartyPlate(p *Painter) {
	box := s.layout.party.plate
	team := s.arena.Team(s.index)
	p.drawTeamPlate(box, team, s.colour(p))

	inset := rect(box.X+16, box.Y+5, s.layout.well.W-8, 30)
	y := inset.Centre().Y
	p.RoundFill(inset, 15, p.Theme.Well)
	used := float32(30)
	if team == match.NoTeam {
		used = s.drawStars(p, pt(inset.X+6, y), mostMedals)
	} else {
		p.TeamIcon(team, pt(inset.X+14, y), 32)
	}
	score := style{Size: kit.Normal, Colour: canvas.White, Align: canvas.Right, Fit: inset.W - used - 20}
	p.Number(s.status().Score, pt(inset.Right()-10, y), score)

	nameY := box.Y + 50
	p.Coin(s.index+1, canvas.White, pt(box.X+26, nameY), coinSize)
	name := style{Size: kit.Normal, Colour: art.Ink, Fit: box.W - 54}
	p.Text(s.arena.Names[s.index], pt(box.X+43, nameY), name)

	s.drawFace(p, s.pose(p))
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
func (s *seatView) drawStars(p *Painter, from canvas.Point, room int32) float32 {
	star := winStar()
	wins := s.arena.Tally.Seats[s.index].Wins
	needed := s.arena.Setup.FirstTo
	if needed > room {
		var buffer [16]byte
		count := appendOutOf(buffer[:0], int64(wins), int64(needed))
		p.Put(star, from.Plus(starStep/2, 0), canvas.White)
		return starStep + p.Text(string(count), from.Plus(starStep, 0), style{Size: kit.Small, Colour: art.Gold})
	}

	for i := range needed {
		at := from.Plus(starStep*(float32(i)+0.5), 0)
		if i < wins {
			zoom := float32(1)
			if i == wins-1 && s.won() {
				zoom = p.Pop(float32(s.arena.SinceOver), 30)
			}
			p.Stretch(star, at, zoom, zoom, canvas.White)
			continue
		}

		tint := dullTrim
		if i == wins && s.arena.AtMatchPoint(s.index) {
			tint = tint.Mix(art.Pink, p.Throb(50))
		}
		p.Put(art.Medal.Stamp(0, 22), at.Plus(0, 1), tint)
	}
	return starStep * float32(needed)
}

// drawFace draws the character's face, which looks at its board. It bounces as it takes a pose, and trembles in a panic.
func (s *seatView) drawFace(p *Painter, pose art.Pose) {
	at := s.layout.party.face
	blinking := int(p.Sway()+53*float32(s.index))%210 > 202
	switch {
	case pose == art.Panic:
		at.X += 2.5 * canvas.Sin(p.Sway()/11)
	case pose == art.Idle && blinking:
		pose = art.Blink
	}
	zoom := p.Moving(1+0.2*kit.Wobble(p.Now-s.actor.posedAt, 20), 1)
	face := art.Bust.Stamp(art.FigureCode(s.actor.who, s.actor.outfit, pose, int(kit.Right)), faceSize)
	p.Stretch(face, at, zoom, zoom, canvas.White)
}
