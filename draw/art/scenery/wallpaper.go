package scenery

import (
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/appearance"
)

// wallpaperColours holds the colours at the top and at the foot of each wallpaper.
var wallpaperColours = [...]struct{ top, foot colour }{
	appearance.HillsWallpaper:  {rgb(0x38a8ff), rgb(0xfff6d0)},
	appearance.PinkWallpaper:   {rgb(0xff6a9c), rgb(0xff9a6a)},
	appearance.VioletWallpaper: {rgb(0x5a34c0), rgb(0x9a4cd0)},
	appearance.GreenWallpaper:  {rgb(0x14a08c), rgb(0x8cd860)},
	appearance.BlueWallpaper:   {rgb(0x2c6ce0), rgb(0x50c4f0)},
	appearance.MapWallpaper:    {top: rgb(0x9c9cf8)},
	appearance.SkyWallpaper:    {rgb(0x1c8cf4), rgb(0x8ff0f4)},

	appearance.SchoolWallpaper:  {rgb(0xffe6b0), rgb(0x48c0a0)},
	appearance.PuzzlesWallpaper: {rgb(0xc8f0ff), rgb(0x9c84f0)},
}

// Wallpaper is a calm background for a menu. Its code is made by WallpaperCode.
var Wallpaper = background(func(b brush, picture int32) {
	switch which := appearance.Wallpaper(picture); which {
	case appearance.HillsWallpaper:
		drawHillsWallpaper(b)
	case appearance.SkyWallpaper:
		drawSkyWallpaper(b)
	case appearance.MapWallpaper:
		drawMap(b)
	case appearance.SchoolWallpaper, appearance.PuzzlesWallpaper:
		drawRoomWallpaper(b, which)
	default:
		drawDottedWallpaper(b, which)
	}
})

// WallpaperCode returns the code of a Wallpaper, which may be pale for the light theme.
func WallpaperCode(which appearance.Wallpaper, pale bool) int32 {
	return backgroundCode(int32(which), pale)
}

// WallpaperColour is the plain colour that stands in for a wallpaper until it is baked.
func WallpaperColour(which appearance.Wallpaper) canvas.Colour { return wallpaperColours[which].top }

func drawDottedWallpaper(b brush, which appearance.Wallpaper) {
	colours := wallpaperColours[which]
	sky(b, logic.ScreenHeight, colours.top, colours.foot)
	for row, y := range steps(-240, logic.ScreenHeight+300, 60) {
		var dots shape
		for _, x := range steps(sceneryLeft, sceneryRight, 80) {
			dots = append(dots, circle(x+40*float32(row%2), y, 9)...)
		}
		b.Fill(dots, white.Fade(0.08))
	}
}

// drawRoomWallpaper draws a striped wall above a floor.
func drawRoomWallpaper(b brush, which appearance.Wallpaper) {
	const floorTop, stripeWidth, far = 530, 40, 2000
	wall := wallpaperColours[which].top
	sky(b, logic.ScreenHeight, wall, wall)
	for _, x := range steps(sceneryLeft, sceneryRight, 2*stripeWidth) {
		b.Fill(box(x, -far, stripeWidth, far+floorTop, 0), white.Fade(0.25))
	}
	flat(b, box(-far, floorTop, 3*far, far, 0), wallpaperColours[which].foot, 4)
}

func drawHillsWallpaper(b brush) {
	colours := wallpaperColours[appearance.HillsWallpaper]
	sky(b, 560, colours.top, rgb(0xa4e8ff), colours.foot)
	b.Fill(rays(640, 130, 2000, 18), white.Fade(0.08))
	whiteCloud(b, 128, 166, 0.8)
	whiteCloud(b, 1160, 104, 0.76)
	whiteCloud(b, 1110, 190, 0.42)
	b.Fill(hills(440, 30, 900, 0.16), rgb(0x8fdcc0))
	b.Fill(hills(510, 26, 1250, 0.54), rgb(0xa4e870))
	b.Blend(hills(556, 12, 1050, 0), 550, logic.ScreenHeight, leaf, rgb(0x3cb85a))
}

func drawSkyWallpaper(b brush) {
	colours := wallpaperColours[appearance.SkyWallpaper]
	sky(b, 620, colours.top, colours.foot)
	b.Fill(rays(560, 260, 2000, 18), white.Fade(0.2))
	b.Glow(560, 240, 340, white.Fade(0.8))
}
