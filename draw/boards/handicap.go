package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// handicapColours is a seat's number of colours if that is a handicap, and otherwise 0. A number that differs from the
// preset's is a handicap, unless all the other boards of Rensa have it too. Little's own badge stands for its colours.
func handicapColours(setup *match.Setup, seat int) int32 {
	rules := &setup.Seats[seat].Rules
	if !rules.Game.HasBoard(match.Puyo) || setup.Seats[seat].Dial == match.Little {
		return 0
	}
	own := rules.Puyo.Colours
	if preset, known := puyo.Preset(rules.Preset); known && preset.Colours == own {
		return 0
	}

	var boards, alike int
	for _, other := range setup.Playing() {
		if !other.Rules.Game.HasBoard(match.Puyo) {
			continue
		}
		boards++
		if other.Rules.Puyo.Colours == own {
			alike++
		}
	}
	if boards > 1 && alike == boards {
		return 0
	}
	return own
}

// drawHandicaps draws a badge for the seat's dial and one for its number of colours, where they are handicaps.
// Rows of garbage need none, because they show on the board.
func (s *seatView) drawHandicaps(p *Painter, column *layout.Column) {
	switch {
	case !s.seat().Dialled():
	case s.inFight() && s.seat().Dial == match.Little: // The name plate has a tag for it.
	case s.swap != nil && s.swap.layout.Dial != canvas.Point{}:
		s.drawDialDisc(p, s.swap.layout.Dial)
	default:
		box, _ := column.Claim(layout.BadgeHeight)
		s.drawDialBadge(p, box)
	}

	if s.colours == 0 {
		return
	}
	if box, fits := column.Claim(layout.BadgeHeight); fits {
		p.drawColoursBadge(box, s.colours)
	}
}

// drawDialDisc shows the dial's picture alone, where there is no room for a badge.
func (s *seatView) drawDialDisc(p *Painter, at canvas.Point) {
	const size = 28
	p.Put(art.Dot.Stamp(0, size+5), at, p.Theme.Edge)
	p.Put(art.Dot.Stamp(0, size), at, art.Cream)
	p.DialIcon(s.seat().Dial, at, size-2)
}

// drawDuelHandicaps draws the handicaps of a seat in a duel. A column with a long word grows away from the board.
func (s *seatView) drawDuelHandicaps(p *Painter) {
	room := s.layout.Badges
	if s.seat().Rules.Game.Info().Races {
		s.drawDialTag(p, room)
		return
	}

	var buffer [32]byte
	words := s.appendDialWords(p, buffer[:0])
	lacking := max(p.Width(string(words), kit.Small)+12-room.W, 0)
	room.X -= s.layout.Side.Pick(lacking, 0)
	room.W += lacking
	s.drawHandicaps(p, &layout.Column{Free: room})
}

// appendDialWords appends what the seat's dial does: the strength of attacks, or the length of a race. Little does
// several things, so it goes by its name.
func (s *seatView) appendDialWords(p *Painter, words []byte) []byte {
	seat := s.seat()
	handicap := match.DialStep(seat.Dial)
	switch {
	case seat.Dial == match.Little:
		return append(words, p.Say(text.DialSteps[seat.Dial])...)
	case seat.Rules.Game.Info().Races:
		words = strconv.AppendInt(words, int64(handicap.Distance), 10)
		return append(words, '%')
	default:
		words = append(words, "×"...)
		return strconv.AppendFloat(words, float64(handicap.Attack)/100, 'f', 1, 32)
	}
}

// drawDialBadge shows the dial's picture over its words. If the words are wider than the badge, the picture stands alone.
func (s *seatView) drawDialBadge(p *Painter, box canvas.Rect) {
	var buffer [32]byte
	words := s.appendDialWords(p, buffer[:0])
	p.Plate(box, 16, art.Cream)
	if p.Width(string(words), kit.Small) > box.W-4 {
		p.DialIcon(s.seat().Dial, box.Centre(), min(56, box.W-6))
		return
	}

	x := box.Centre().X
	p.DialIcon(s.seat().Dial, pt(x, box.Y+27), min(44, box.W-6))
	p.Text(string(words), pt(x, box.Bottom()-15), kit.Centred(kit.Small, art.Ink))
}

// drawDialTag shows the dial's picture beside its words in a low box, unless the dial is even.
func (s *seatView) drawDialTag(p *Painter, box canvas.Rect) {
	const iconSize, gap = 34, 6
	if !s.seat().Dialled() {
		return
	}
	var buffer [32]byte
	words := s.appendDialWords(p, buffer[:0])
	width := iconSize + gap + p.Width(string(words), kit.Small)
	left := box.Centre().Plus(-width/2, 0)

	p.Plate(box, 16, art.Cream)
	p.DialIcon(s.seat().Dial, left.Plus(iconSize/2, 0), iconSize)
	p.Text(string(words), left.Plus(iconSize+gap, 0), style{Size: kit.Small, Colour: art.Ink})
}

// drawColoursBadge shows a ring with a puyo of each colour, over their number.
func (p *Painter) drawColoursBadge(box canvas.Rect, colours int32) {
	const size = 21
	centre := pt(box.Centre().X, box.Y+29)
	radius := 3 * float32(colours+1)
	p.Plate(box, 16, art.Cream)
	for i := range colours {
		turn := float32(i) / float32(colours)
		p.Puyo(puyo.Red+puyo.Cell(i), centre.Plus(radius*canvas.Sin(turn), -radius*canvas.Cos(turn)), size)
	}
	p.Number(int64(colours), pt(centre.X, box.Bottom()-12), kit.Centred(kit.Small, art.Ink))
}
