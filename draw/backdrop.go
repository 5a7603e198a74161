package draw

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// The backdrop is so smooth that a small texture can be stretched over any window,
// even without the filtering that is so dear in software.
const backdropWidth, backdropHeight = 320, 180

type backdrop struct{ texture *sdl.Texture }

func (b *backdrop) draw(renderer *sdl.Renderer, t *theme) (err error) {
	if b.texture == nil {
		if b.texture, err = newTexture(renderer, backdropWidth, backdropHeight, "nearest"); err != nil {
			return err
		}
		if err := b.texture.Update(nil, unsafe.Pointer(&backdropPixels(t)[0]), 4*backdropWidth); err != nil {
			return err
		}
	}
	_ = renderer.Copy(b.texture, nil, nil)
	return nil
}

func backdropPixels(t *theme) []uint32 {
	pixels := make([]uint32, backdropWidth*backdropHeight)
	for i := range pixels {
		x, y := (float32(i%backdropWidth)+0.5)/backdropWidth, (float32(i/backdropWidth)+0.5)/backdropHeight
		shade := t.backdrop.mix(t.horizon, pulse(y))
		for seat, middle := range [...]float32{0.2, 0.8} {
			dx, dy := (x-middle)/0.42, (y-0.5)/0.62
			near := unit(1 - dx*dx - dy*dy)
			shade = shade.mix(t.seats[seat], t.aura*near*near)
		}
		pixels[i] = shade.argb()
	}
	return pixels
}

func (b *backdrop) close() {
	if b.texture != nil {
		_ = b.texture.Destroy()
	}
	b.texture = nil
}

func (p *Painter) drawBubbles() {
	const count, span = 14, logic.ScreenHeight + 240
	for i := range count {
		risen := noise(i, 0) + p.sway()*(0.08+0.14*noise(i, 1))/span
		at := point{
			logic.ScreenWidth*(float32(i)+noise(i, 2))/count + 18*sin(p.sway()/900+noise(i, 3)),
			span - 120 - span*(risen-float32(int(risen))),
		}
		p.put(stamp{dotArt, 0, 28 + 22*float32(i%4)}, at, p.theme.bubbles)
	}
}
