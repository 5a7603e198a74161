package canvas

import (
	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"rensa/fonts"
)

// typeface renders the embedded fonts with SDL_ttf. It keeps only the last size open:
// letters come in runs of one size.
type typeface struct {
	font   *ttf.Font
	file   int
	pixels int32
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

// render draws a letter in white, cut to its ink.
func (t *typeface) render(key spriteKey, l *letter) (bitmap, error) {
	if err := t.open(l.File, key.size); err != nil {
		return bitmap{}, err
	}
	plain := t.renderRune(key.code)
	plain.offset.Y -= int32(t.font.Ascent())
	if l.mark || key.code > 0xffff {
		// SDL_ttf's versions place a lone mark differently, and its measures end at U+FFFF.
		plain.offset = sdl.Point{X: round(l.Left * float32(key.size)), Y: round(l.Top * float32(key.size))}
	} else if metrics, err := t.font.GlyphMetrics(key.code); err == nil {
		plain.offset.X += int32(min(metrics.MinX, 0))
	}
	if key.art != outlineArt {
		return plain, nil
	}
	// An eighth of the size, but less on the largest text, whose holes it would fill.
	t.font.SetOutline(max(min(int(key.size)/8, 4+int(key.size)/24), 1))
	defer t.font.SetOutline(0)
	outline := t.renderRune(key.code)
	// SDL_ttf's versions place an outline differently, so it is centred on the letter.
	outline.offset = sdl.Point{X: plain.offset.X - (outline.width-plain.width)/2, Y: plain.offset.Y - (outline.height-plain.height)/2}
	return outline, nil
}

// renderRune gives an empty picture for a letter with no ink, which SDL_ttf takes for an error.
func (t *typeface) renderRune(r rune) bitmap {
	surface, err := t.font.RenderUTF8Blended(string(r), sdl.Color(White))
	if err != nil {
		return newBitmap(0, 0)
	}
	defer surface.Free()
	return trimmed(words(surface), surface.Pitch/4, surface.W, surface.H, func(p uint32) uint32 { return p | 0xffffff })
}
