package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// badgeHeight is the height of a badge that shows a handicap: a picture over a word or a number.
const badgeHeight = 76

// handicapColours is a seat's number of colours if that is a handicap, and otherwise 0. It is one if it is not that of
// the seat's preset, unless every other board of Rensa has the same number.
func handicapColours(setup *match.Setup, seat int) int32 {
	rules := &setup.Seats[seat].Rules
	if rules.Game != match.Puyo || setup.Seats[seat].Dial == match.Little {
		return 0
	}
	own := rules.Puyo.Colours
	if preset, known := puyo.Preset(rules.Preset); known && preset.Colours == own {
		return 0
	}

	var boards, alike int
	for _, other := range setup.Playing() {
		if other.Rules.Game != match.Puyo {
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
func (s *seatView) drawHandicaps(p *Painter, column *pocketColumn) {
	if seat := &s.arena.Setup.Seats[s.index]; seat.Dialled() {
		box, _ := column.claim(badgeHeight)
		p.drawDialBadge(box, seat.Dial, seat.Rules.Game)
	}
	if s.colours > 0 {
		box, _ := column.claim(badgeHeight)
		p.drawColoursBadge(box, s.colours)
	}
}

// drawDialBadge shows a step of the dial with what it does: the strength of attacks, or the length of a race.
// Little does several things, so it goes by its name.
func (p *Painter) drawDialBadge(box canvas.Rect, dial match.Dial, game match.Game) {
	var buffer [32]byte
	words := buffer[:0]
	step := match.DialStep(dial)
	switch {
	case dial == match.Little:
		words = append(words, p.Say(text.DialSteps[dial])...)
	case game.Info().Races:
		words = strconv.AppendInt(words, int64(step.Distance), 10)
		words = append(words, '%')
	default:
		words = append(words, "×"...)
		words = strconv.AppendFloat(words, float64(step.Attack)/100, 'f', 1, 32)
	}

	// A badge with a long word grows, a little more to the right, where a party has room.
	if lacking := p.Width(string(words), kit.Small) + 6 - box.W; lacking > 0 {
		box.X -= lacking / 3
		box.W += lacking
	}
	x := box.Centre().X
	p.Plate(box, 16, art.Cream)
	p.DialIcon(dial, pt(x, box.Y+27), 44)
	p.Text(string(words), pt(x, box.Bottom()-15), kit.Centred(kit.Small, art.Ink))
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
