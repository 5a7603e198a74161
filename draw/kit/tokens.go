package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
)

// singleTokenWidth is the width of the icon for one unit of garbage, as a share of that of the other icons.
const singleTokenWidth = 23.0 / 36

// TokenRow says how to draw the icons that stand for waiting garbage.
type TokenRow struct {
	Single canvas.Stamp // the game's icon for one unit of garbage
	Size   float32      // of the other icons
	End    float32      // the x past which no icon reaches
	Zoom   float32
}

// Tokens draws an amount of garbage as a row of icons from a point rightwards, the most valuable first, as far as they fit.
func (k *Kit) Tokens(amount int32, row TokenRow, at canvas.Point, tint canvas.Colour) {
	for rank := len(art.TokenWorth) - 1; rank >= 0; rank-- {
		token := row.Single
		width := singleTokenWidth * row.Size
		if rank > 0 {
			token = art.Token.Stamp(int32(rank), row.Size)
			width = row.Size
		}
		for ; amount >= art.TokenWorth[rank]; amount -= art.TokenWorth[rank] {
			if at.X+width > row.End {
				return
			}
			k.Stretch(token, pt(at.X+width/2, at.Y), row.Zoom, row.Zoom, tint)
			at.X += width
		}
	}
}
