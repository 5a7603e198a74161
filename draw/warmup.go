package draw

import (
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// warmUp bakes a little more of what a chain will need, unless the frame has baked
// something already. Its steps are few enough to fit in a countdown.
func (p *Painter) warmUp() {
	const (
		counts   = largestCount + 9 // every digit at every size in which it shows
		variants = allJoins + 2     // the bodies, then the faces
		puyos    = (int(puyo.Purple) + 1) * variants
	)
	for ; p.baked == 0 && p.warmed < counts+puyos; p.warmed++ {
		if step := p.warmed - counts; step < 0 {
			p.warmCount(int32(p.warmed) + 1)
		} else {
			p.warmPuyo(puyo.Cell(step/variants), step%variants)
		}
	}
}

func (p *Painter) warmCount(links int32) {
	size, wordSize := chainCountSizes(links)
	for _, id := range [...]artID{letterArt, outlineArt} {
		p.sprite(p.key(stamp{id, '0' + links%10, size}))
		for _, r := range p.say(text.Chain) {
			p.sprite(p.key(stamp{id, r, wordSize}))
		}
	}
}

// warmPuyo bakes a body, or a colour's faces. In the place of Empty it bakes the white flash.
func (p *Painter) warmPuyo(c puyo.Cell, variant int) {
	switch skin := choose(c == puyo.Empty, white, p.theme.puyos[c]); {
	case variant <= allJoins:
		joined := choose(c == puyo.Garbage, 0, variant) // garbage never joins
		p.sprite(p.key(stamp{bodyArt, tinted(skin, joined), cell}))
	case c != puyo.Empty:
		for m := range moods {
			p.sprite(p.key(stamp{faceArt, faceCode(skin, c, m), cell}))
		}
	}
}
