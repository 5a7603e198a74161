package art

import (
	"rensa/draw/art/sketch"
	"rensa/logic/appearance"
)

// TileRadius is the radius of the corners of a tile, which is a large button with a picture above its name.
const TileRadius = 26

// These are the greatest width and height of the picture on a tile.
const (
	widestTile  = 440
	tallestTile = 300
)

// narrowestPagePicture is the width that the picture of a page's tile needs. On a narrower tile it is scaled down.
const narrowestPagePicture = 270

// TileCode returns the code of a TileFace, from the picture and its size.
func TileCode(tile appearance.Tile, width, height int32) int32 {
	return int32(tile) | width<<8 | height<<18
}

// TileFace is the picture on a tile. Its upper corners are round, and its origin is the middle of its lower edge.
var TileFace = drawing(-widestTile/2, -tallestTile, widestTile, tallestTile, func(b brush, code int32) {
	tile := appearance.Tile(code & 0xff)
	picture := tilePictures[tile]
	width := float32((code >> 8) & 0x3ff)
	height := float32(code >> 18)

	// The rounded box reaches below the picture, which cuts its lower corners off.
	b = b.Inside(box(-width/2, -height, width, height+2*TileRadius, TileRadius))
	b.Fill(below(-sketch.Far), picture.colour)
	b.Fill(rays(0, -height/2, widestTile, 12), white.Fade(0.16))
	if tile >= appearance.FirstPageTile {
		b = b.Scaled(min(width/narrowestPagePicture, 1))
	}
	picture.draw(b)
})

// BubbleTip is the point on top of a white speech bubble. Its origin lies on the bubble's upper edge.
var BubbleTip = drawing(-26, -26, 52, 30, func(b brush, _ int32) {
	b.Fill(polygon(-21, -2, 0, -23, 21, -2), Ink)
	b.Fill(polygon(-19, 2, 0, -17, 19, 2), white)
})

// tilePictures holds the background and the drawing of each tile.
var tilePictures = [appearance.TileCount]struct {
	colour colour
	draw   func(brush)
}{
	appearance.VersusTile:    {rgb(0x2fd4f2), drawVersusTile},
	appearance.PartyTile:     {Pink, drawPartyTile},
	appearance.AloneTile:     {rgb(0x7a58e0), drawAloneTile},
	appearance.OnlineTile:    {rgb(0x1c8cf4), drawOnlineTile},
	appearance.LearnTile:     {rgb(0x28b884), drawLearnTile},
	appearance.FeverTile:     {rgb(0xff7a3c), drawFeverTile},
	appearance.SwapTile:      {rgb(0x2fd4f2), drawSwapTile},
	appearance.TurnsTile:     {rgb(0x7a58e0), drawTurnsTile},
	appearance.KnockoutTile:  {rgb(0x28b884), drawKnockoutTile},
	appearance.BossTile:      {rgb(0x2a1c80), drawBossTile},
	appearance.AdventureTile: {rgb(0x34289c), drawAdventureTile},
	appearance.CPUTile:       {Pink, drawCPUTile},
	appearance.SoloTile:      {rgb(0xffc02e), drawSoloTile},
	appearance.LoneBossTile:  {rgb(0x1c8cf4), drawBossTile},
	appearance.SchoolTile:    {rgb(0xff8a4a), drawSchoolTile},
	appearance.DojoTile:      {rgb(0xffd88a), drawDojoTile},
	appearance.PuzzlesTile:   {rgb(0x30b4d8), drawPuzzlesTile},
	appearance.TrainingTile:  {rgb(0x7a58e0), drawTrainingTile},
	appearance.HelpTile:      {Pink, drawHelpTile},
	appearance.PeopleTile:    {rgb(0xff8a4a), drawPeopleTile},
	appearance.ReplaysTile:   {Pink, drawReplaysTile},
	appearance.OptionsTile:   {rgb(0x28b884), drawOptionsTile},
	appearance.QuitTile:      {rgb(0x34289c), drawQuitTile},
}
