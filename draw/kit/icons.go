package kit

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/match"
)

// The icons in this file are drawn about a point, and their size is roughly their width.

// TeamIcon draws a team's badge.
func (k *Kit) TeamIcon(team match.Team, at canvas.Point, size float32) {
	k.Put(art.TeamIcon.Stamp(int32(team), size), at, canvas.White)
}

// DialIcon draws the picture of a step of the dial.
func (k *Kit) DialIcon(dial match.Dial, at canvas.Point, size float32) {
	k.Put(art.DialIcon.Stamp(int32(dial), size), at, canvas.White)
}

// GameIcon draws a game's picture.
func (k *Kit) GameIcon(game match.Game, at canvas.Point, size float32) {
	k.Put(art.GameIcon.Stamp(int32(game), size), at, canvas.White)
}

// Face draws a character's head in a disc.
func (k *Kit) Face(who logic.Character, outfit logic.Outfit, pose cast.Pose, at canvas.Point, size float32) {
	k.Put(cast.Bust.Stamp(cast.FigureCode(who, outfit, pose, int(Left)), size), at, canvas.White)
}

// Coin draws a number on a disc of a colour, such as a seat's number or a place.
func (k *Kit) Coin(number int, fill canvas.Colour, at canvas.Point, size float32) {
	disc := rect(at.X-size/2, at.Y-size/2, size, size)
	k.RoundFill(disc.Grown(3), size/2+3, art.Ink)
	k.RoundFill(disc, size/2, fill)

	textSize := float32(Small)
	for _, larger := range [...]float32{Normal, Medium, Large, Grand} {
		if larger <= 0.75*size {
			textSize = larger
		}
	}
	k.Number(int64(number), at, Centred(textSize, art.Ink))
}
