package canvas

import (
	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"rensa/fonts"
)

// A typeface renders letters of the embedded fonts with SDL_ttf. It keeps only the last font and size open, because
// letters are asked for in runs of one size.
type typeface struct {
	font   *ttf.Font
	file   int   // the font's index in fonts.Files
	pixels int32 // the font's size
}

func (t *typeface) open(file int, pixels int32) error {
	if t.font != nil && t.file == file && t.pixels == pixels {
		return nil
	}
	t.close()
	if err := ttf.Init(); err != nil {
		return err
	}
	source, err := sdl.RWFromMem(fonts.Files[file]())
	if err == nil {
		t.font, err = ttf.OpenFontRW(source, 1, int(pixels))
	}
	if err != nil {
		ttf.Quit()
		return err
	}
	t.font.SetHinting(ttf.HINTING_LIGHT)
	t.file = file
	t.pixels = pixels
	return nil
}

func (t *typeface) close() {
	if t.font != nil {
		t.font.Close()
		ttf.Quit()
	}
	t.font = nil
}

// render draws a letter or its outline in white, trimmed to the pixels that it covers.
func (t *typeface) render(key spriteKey, l *letter) (bitmap, error) {
	if err := t.open(l.File, key.size); err != nil {
		return bitmap{}, err
	}
	plain := t.renderRune(key.code)
	plain.offset.Y -= int32(t.font.Ascent())
	if l.mark || key.code > 0xffff {
		// The offset comes from the font's own measures, because versions of SDL_ttf differ in where they put a lone
		// combining mark, and SDL_ttf has no measures for characters beyond U+FFFF.
		plain.offset = sdl.Point{X: round(l.Left * float32(key.size)), Y: round(l.Top * float32(key.size))}
	} else if metrics, err := t.font.GlyphMetrics(key.code); err == nil {
		plain.offset.X += int32(min(metrics.MinX, 0))
	}
	if key.art != outlineArt {
		return plain, nil
	}

	// The outline is an eighth of the size, but thinner on the largest text, where it would fill the letters' holes.
	size := int(key.size)
	t.font.SetOutline(max(min(size/8, 4+size/24), 1))
	defer t.font.SetOutline(0)
	outline := t.renderRune(key.code)

	// Versions of SDL_ttf differ in where they put an outline, so it is centred on the letter.
	outline.offset = sdl.Point{
		X: plain.offset.X - (outline.width-plain.width)/2,
		Y: plain.offset.Y - (outline.height-plain.height)/2,
	}
	return outline, nil
}

// renderRune renders one character. SDL_ttf takes a character that covers no pixel for an error, so an error gives an
// empty bitmap.
func (t *typeface) renderRune(r rune) bitmap {
	surface, err := t.font.RenderUTF8Blended(string(r), sdl.Color(White))
	if err != nil {
		return newBitmap(0, 0)
	}
	defer surface.Free()
	whiten := func(p uint32) uint32 { return p | 0xffffff }
	return trimmed(surfacePixels(surface), surface.Pitch/4, surface.W, surface.H, whiten)
}
