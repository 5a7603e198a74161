package art

import (
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// Teams holds each team's colour.
var Teams = [...]colour{match.NoTeam: frost, match.Sun: Gold, match.Bolt: rgb(0x8a5cff)}

// These icons stand for a player's choices. Each is about 100 units across, and its origin is its middle.
var (
	// TeamIcon has a match.Team as its code. The teams differ in shape as well as in colour.
	TeamIcon = icon(func(b brush, code int32) { drawTeam(b, match.Team(code)) })
	// DialIcon has a match.Dial as its code.
	DialIcon = icon(func(b brush, code int32) { drawDial(b, match.Dial(code)) })
	// GameIcon has a match.Game as its code.
	GameIcon = icon(func(b brush, code int32) { drawGame(b, match.Game(code)) })
	// PadIcon is a gamepad.
	PadIcon = icon(func(b brush, _ int32) { drawPad(b.Scaled(0.8)) })
	// KeysIcon is a keyboard.
	KeysIcon = icon(func(b brush, _ int32) { drawKeys(b) })
	// CPUIcon is a chip, which stands for a CPU player.
	CPUIcon = icon(func(b brush, _ int32) { drawChip(b) })
)

// Trophy is a gold cup about 110 units tall. Its origin is the middle of its foot.
var Trophy = drawing(-70, -115, 140, 122, func(b brush, _ int32) { drawTrophy(b) })

// icon returns art for a drawing that reaches about 26 units from its middle, and is shown at twice that size.
func icon(draw func(brush, int32)) *canvas.Art {
	return drawing(-66, -66, 132, 132, func(b brush, code int32) { draw(b.Scaled(2), code) })
}

func drawTeam(b brush, team match.Team) {
	switch team {
	case match.Sun:
		petals := circle(0, 0, 18)
		for i := range 10 {
			petals = join(petals, circle(17, 0, 6).Swung(36*float32(i)))
		}
		flat(b, petals, Seats[1], 3)
		flat(b, circle(0, 0, 14), Gold, 2)
		shine(b, -5, -6, 5, 2.6)
	case match.Bolt:
		flat(b, polygon(0, -24, 24, 0, 0, 24, -24, 0), Teams[match.Bolt], 3)
		b.Fill(polygon(5, -17, -10, 3, -1, 3, -5, 17, 10, -4, 1, -4), white)
	default:
		// A seat without a team has one player's head and shoulders.
		solid(b, path("M0 2 C12 2 17 10 17 20 L0 20").Symmetric(), Teams[team], 3, 3)
		solid(b, circle(0, -10, 10), Teams[team], 3, 3)
	}
}

// drawDial draws a sprout for a small child, balloons for help, level scales for none, and weights for a harder game.
func drawDial(b brush, dial match.Dial) {
	switch {
	case dial == match.Little:
		drawSprout(b)
	case dial == match.MostHelp:
		drawBalloon(b, -11, -6, Gold)
		drawBalloon(b, 10, -10, Seats[0])
	case dial.IsHelp():
		drawBalloon(b, 0, -9, Seats[0])
	case dial == match.LeastHelp:
		drawWeight(b.At(11, -3).Scaled(0.75))
		drawWeight(b.At(-7, 3).Scaled(0.95))
	case dial.IsHarder():
		drawWeight(b)
	default:
		drawScales(b)
	}
}

func drawSprout(b brush) {
	rod(b, "M0 22 Q-2 8 0 -2", 3, Green)
	solid(b, path("M0 2 C-4 -16 -16 -18 -24 -14 C-24 0 -12 6 0 2"), leaf, 3, 3)
	solid(b, path("M0 -2 C2 -20 14 -24 24 -21 C25 -6 14 1 0 -2"), leaf, 3, 3)
}

func drawBalloon(b brush, x, y float32, c colour) {
	b.Fill(polygon(x, y+12, 0.6*x, 16, 0, 24).Line(2.5), Ink)
	solid(b, ellipse(x, y, 12, 14), c, 3, 3)
	shine(b, x-4, y-6, 3.5, 2)
}

func drawWeight(b brush) {
	iron := rgb(0x8f9bc4)
	handle := arc(0, -12, 7, 7, 0, 360)
	b.Fill(handle.Line(9), Ink)
	b.Fill(handle.Line(3.6), iron)
	solid(b, polygon(-13, -5, 13, -5, 20, 19, -20, 19), iron, 3, 3)
	b.Fill(path("M-9 1 L-12 11").Line(3.5), white.Fade(0.7))
}

func drawScales(b brush) {
	flat(b, polygon(-9, 20, -2, -14, 2, -14, 9, 20), amber, 2.5)
	for _, side := range sides {
		pan := b.At(19*side, 0)
		line(pan, "M-8 5 L0 -13 8 5", 2)
		flat(pan, arc(0, 5, 9, 8, 0, 180), Gold, 2.5)
	}
	flat(b, capsule(-20, -14, 1.5, 20, -14, 1.5), Gold, 2.5)
	flat(b, circle(0, -14, 4), white, 2.5)
}

func drawGame(b brush, game match.Game) {
	switch game {
	case match.Tetro:
		drawTPiece(b.Scaled(0.48))
	case match.Drill:
		cast.DrawDrill(b.At(-16, -18).Turned(140).Scaled(0.56))
	case match.Swap:
		drawSwap(b)
	default:
		drawPuyo(b.At(-11, -8).Scaled(0.64), puyo.Green)
		drawPuyo(b.At(11, 8).Scaled(0.64), puyo.Red)
	}
}

// drawSwap draws a puyo and a tile of Blocks that circle each other.
func drawSwap(b brush) {
	drawCirclingArrows(b.Turned(-45), 21, 4.2, 2.2)
	tile := b.At(11, -11)
	solid(tile, box(-11, -11, 22, 22, 4), rgb(0xb873fa), 2.2, 3)
	tile.Fill(path("M-6 -6 L0 -6").Line(2.6), white.Fade(0.6))
	drawPuyo(b.At(-11, 11).Scaled(0.6), puyo.Green)
}

func drawPad(b brush) {
	body := join(box(-27, -16, 54, 27, 13), capsule(-19, -2, 10, -23, 13, 10), capsule(19, -2, 10, 23, 13, 10))
	shaded(b.At(0, -3), body, white, frost, 3.5, 3)
	line(b, "M-20 -6 L-9 -6 M-14.5 -11.5 L-14.5 -0.5", 3.6)
	b.Fill(join(circle(11, -3, 3), circle(19, -9, 3)), Ink)
}

func drawKeys(b brush) {
	shaded(b, box(-25, -15, 50, 30, 5), white, frost, 3, 2.5)
	for _, x := range steps(-19, 16, 8) {
		b.Fill(join(box(x, -10, 5.5, 5, 1), box(x, -3, 5.5, 5, 1)), Ink)
	}
	b.Fill(box(-12, 5, 24, 4.5, 1), Ink)
}

func drawChip(b brush) {
	for _, at := range steps(-9, 10, 9) {
		b.Fill(join(capsule(at, -22, 2.2, at, 22, 2.2), capsule(-22, at, 2.2, 22, at, 2.2)), Ink)
	}
	shaded(b, box(-15, -15, 30, 30, 5), white, frost, 3, 3)
	b.Fill(join(circle(-6, -3, 2.8), circle(6, -3, 2.8)), Ink)
	line(b, "M-5 6 Q0 9 5 6", 2.4)
}

func drawTrophy(b brush) {
	for _, side := range sides {
		rod(b.Stretched(side, 1), "M30 -92 C66 -100 60 -52 22 -50", 7, Gold)
	}
	shaded(b, path("M0 -104 L38 -104 C40 -60 24 -46 8 -40 L8 -26 22 -16 0 -16").Symmetric(), Gold, amber, 4.5, 7)
	solid(b, box(-32, -18, 64, 18, 5), wood, 4.5, 4)
	b.Fill(starShape(0, -74, 15, 5, 0.5), white)
	b.Fill(path("M-28 -94 Q-27 -72 -20 -62").Line(4), white.Fade(0.7))
}
