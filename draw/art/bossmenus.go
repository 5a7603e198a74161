package art

import (
	"rensa/draw/art/cast"
	"rensa/logic"
)

// This file has the pictures of the menus around a boss fight.

// drawImpact draws the star of a heavy blow.
func drawImpact(b brush) {
	b.Fill(starShape(0, 0, 23, 8, 0.55), coral)
	b.Fill(starShape(0, 0, 15, 8, 0.55), Gold)
	b.Fill(circle(0, 0, 5), white)
}

// drawFillingGauge draws a gauge that is nearly full, under a spark.
func drawFillingGauge(b brush) {
	gauge := box(-19, -1, 38, 14, 7)
	b.Fill(gauge.Grown(2.5), white)
	b.Fill(gauge, Ink)
	b.Inside(gauge).Fill(box(-20, -2, 31, 16, 0), leaf)
	b.Fill(sparkle(0, -13, 9), Gold)
}

// drawBurstStar draws the star that stands for a burst.
func drawBurstStar(b brush) {
	flat(b, starShape(0, 0, 22, 8, 0.7), Gold, 1.5)
	b.Fill(sparkle(0, 0, 13), white)
}

// drawUmbrella draws an umbrella, for a seat that has sheltered its mates.
func drawUmbrella(b brush) {
	b.Fill(path("M0 0 L0 13 Q0 19 -6 18").Line(3.5), Cream)
	solid(b, arc(0, 2, 20, 20, 180, 360), Pink, 1.5, 2)
}

// drawTickMark draws the tick of a task that is done.
func drawTickMark(b brush) {
	flat(b, circle(0, 0, 18), Green, 2)
	b.Fill(path("M-9 0 L-3 7 10 -7").Line(5.5), white)
}

var (
	// HalfHealth is a bar of health that is half empty, under an angry spark. It is about 100 units across.
	HalfHealth = icon(func(b brush, _ int32) {
		bar := box(-23, 3, 46, 17, 8.5)
		flat(b, bar.Grown(2), white, 2)
		b.Fill(bar, Ink)
		b.Inside(bar).Fill(box(-24, 2, 24, 19, 0), Pink)
		flat(b, starShape(0, -11, 14, 8, 0.55), coral, 2)
		b.Fill(starShape(0, -11, 7, 8, 0.55), Gold)
	})
	// GiantsCloud is a bank of cloud from which some giants rise. Its code is their number.
	GiantsCloud = drawing(-240, -44, 480, 120, drawGiantsCloud)
	// BossTileTeam is the ground and the team of three that stand before the giant on a tile. Its code is the tile's
	// width, and its origin is the middle of its lower edge.
	BossTileTeam = drawing(-widestTile/2, -120, widestTile, 120, drawBossTileTeam)
	// BossTileHero is like BossTileTeam, with a single character.
	BossTileHero = drawing(-widestTile/2, -120, widestTile, 120, func(b brush, tileWidth int32) {
		drawBossTileGround(b, tileWidth)
		cast.DrawFigure(b.At(-64, -6).Scaled(0.46), logic.Hibana, cast.Attack)
	})
)

func drawGiantsCloud(b brush, giants int32) {
	const puffStep = 44
	reach := 66 * float32(giants)
	bank := box(-reach, 0, 2*reach, 60, 30)
	for i, x := range steps(-reach, reach, puffStep) {
		bank = join(bank, circle(x, 14, 24+6*float32(i%2)))
	}
	shaded(b, bank, white, frost, 4, 8)
}

// drawBossTile draws the sky of a tile that leads to the boss fight. The giant moves, and so is not part of it.
func drawBossTile(b brush) {
	b.Glow(0, -150, 220, rgb(0xc8b8ff).Fade(0.5))
	b.Fill(join(sparkle(-122, -250, 10), sparkle(120, -238, 12), sparkle(-150, -170, 6), sparkle(152, -150, 6)), white)
}

func drawBossTileGround(b brush, tileWidth int32) {
	width := float32(tileWidth)
	flat(b.Inside(box(-width/2, -120, width, 120, 0)), ellipse(0, 40, 420, 76), rgb(0xb09cf4), 4)
}

func drawBossTileTeam(b brush, tileWidth int32) {
	width := float32(tileWidth)
	drawBossTileGround(b, tileWidth)
	cast.DrawFigure(b.At(-0.32*width, -6).Scaled(0.44), logic.Horu, cast.Attack)
	cast.DrawFigure(b.At(0, -4).Scaled(0.4), logic.Mofu, cast.Win)
	cast.DrawFigure(b.At(0.32*width, -6).Stretched(-0.44, 0.44), logic.Hibana, cast.Attack)
}
