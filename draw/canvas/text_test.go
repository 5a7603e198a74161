package canvas

import (
	"bytes"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// slate draws lines of white text on black.
type slate struct{ *Canvas }

func newSlate(tb testing.TB) slate {
	c, err := NewOffscreen(640, 360)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(c.Close)
	return slate{c}
}

func (s slate) write(line string) *image.RGBA {
	s.Begin(false)
	s.Backdrop(nil, 0, Black, White)
	s.Text(line, Point{200, 360}, Style{Size: 80, Colour: White})
	if err := s.Submit(); err != nil {
		panic(err)
	}
	return s.Read()
}

// addedInk is the box around what one picture has and another lacks.
func addedInk(picture, without *image.RGBA) (box image.Rectangle) {
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] != without.Pix[i] {
			x, y := i%picture.Stride/4, i/picture.Stride
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

func TestEachLetterOfANameHasAShapeOfItsOwn(t *testing.T) {
	s := newSlate(t)
	seen := map[string]rune{string(s.write("").Pix): ' '}
	for _, r := range "ع" + "ﾐｶﾞ" + "김민수똠" + "ДмийЇ" + "Σωή" + "ǿƏ" + "髙﨑刘鑫灣" + "★♪①❤Ｗ" {
		picture := string(s.write(string(r)).Pix)
		if other, same := seen[picture]; same {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[picture] = r
	}
}

func TestTextIsDrawnAsItsPlainSpelling(t *testing.T) {
	s := newSlate(t)
	for written, plain := range map[string]string{
		"Jose\u0301 か\u3099":                    "José が",
		"Vie\u0302\u0323t и\u0306":              "Việt й",
		"\u1100\u1175\u11b7":                    "김",
		"\ufeffA\u200b\u202eB 葛\U000e0100":      "AB 葛",
		"a\tb\nc\u2028d":                        "a b c d",
		"a\x00\x1b\xffb":                        "a\ufffd\ufffd\ufffdb",
		"ع😀ก\u0e35":                             "\ufffd\ufffd\ufffd",
		"\u0301q" + strings.Repeat("\u0301", 9): "q\u0301\u0301",
	} {
		if !bytes.Equal(s.write(written).Pix, s.write(plain).Pix) || s.Width(written, 80) != s.Width(plain, 80) {
			t.Errorf("%+q does not look like %+q", written, plain)
		}
	}
}

func TestAnAccentWithNoJoinedFormSitsOnItsLetter(t *testing.T) {
	s := newSlate(t)
	blank := s.write("")
	for _, c := range []struct {
		letter, accent string
		above          bool
	}{{"ọ", "\u0300", true}, {"Ẹ", "\u0301", true}, {"Я", "\u0301", true}, {"q\u0308", "\u0304", true}, {"q", "\u0323", false}} {
		bare := s.write(c.letter)
		letter, accent := addedInk(bare, blank), addedInk(s.write(c.letter+c.accent), bare)
		gap, middle := accent.Min.Y-letter.Max.Y, (accent.Min.X+accent.Max.X)/2
		if c.above {
			gap = letter.Min.Y - accent.Max.Y
		}
		if accent.Empty() || gap < -1 || gap > 5 || middle < letter.Min.X+letter.Dx()/3 || middle > letter.Max.X-letter.Dx()/3 {
			t.Errorf("%+q is at %v, and its letter %s at %v", c.accent, accent, c.letter, letter)
		}
	}
}

func TestTextIsCutAndBrokenBetweenWholeLetters(t *testing.T) {
	s := newSlate(t)
	s.Begin(false)
	rapid.Check(t, func(t *rapid.T) {
		letters := rapid.SliceOfN(rapid.SampledFrom([]string{"ｶﾞ", "ﾊﾟ", "ㇷ\u309a", "Я\u0301", "김", "W"}), 1, 60).Draw(t, "letters")
		name, width := strings.Join(letters, ""), float32(rapid.IntRange(60, 400).Draw(t, "width"))
		starts := make([]string, len(letters))
		for i := range letters {
			starts[i] = strings.Join(letters[:i+1], "")
		}
		var shown string
		s.Spy.Text = func(words string, _ Rect, _ bool) { shown = words }
		s.quads = s.quads[:0]
		if used := s.Text(name, Point{}, Style{Size: 20, Fit: width}); used > width+0.01 || !slices.Contains(starts, shown) {
			t.Fatalf("cut to %+q, which is %g wide", shown, used)
		}
		if line, rest := s.breakLine(name, 20, width); line+rest != name || s.Width(line, 20) > width+0.01 || !slices.Contains(starts, line) {
			t.Fatalf("broken into %+q and %+q", line, rest)
		}
	})
}

func TestAResetBringsBackWhatALostDeviceWiped(t *testing.T) {
	s := newSlate(t)
	before := s.write("Rensa")
	blank := make([]uint32, s.atlas.pageSize*s.atlas.pageSize)
	for _, page := range s.atlas.pages {
		if err := page.UpdateRGBA(nil, blank, int(s.atlas.pageSize)); err != nil {
			t.Fatal(err)
		}
	}
	if bytes.Equal(before.Pix, s.write("Rensa").Pix) {
		t.Fatal("wiping the atlas changed nothing")
	}
	runtime.GC() // the font must outlive it
	s.Begin(true)
	if !bytes.Equal(before.Pix, s.write("Rensa").Pix) {
		t.Error("the picture differs after the reset")
	}
}

func TestKoreanIsBrokenAtSpaces(t *testing.T) {
	s := newSlate(t)
	if line, _ := s.breakLine("우리 규칙입니다", 20, 100); line != "우리" {
		t.Errorf("the first line is %q", line)
	}
}

func TestANameCostsNoAllocationOnceItIsKnown(t *testing.T) {
	s := newSlate(t)
	if allocations := testing.AllocsPerRun(10, func() {
		s.Begin(false)
		s.Text("Jose\u0301 김 ｶﾞ Я\u0301 ع", Point{}, Style{Size: 20, Colour: White, Fit: 60})
	}); allocations > 0 {
		t.Errorf("%g allocations", allocations)
	}
}

// An error may quote a whole line of a file.
func BenchmarkCuttingLongText(b *testing.B) {
	s := newSlate(b)
	long := strings.Repeat("W", 10_000)
	for b.Loop() {
		s.Begin(false)
		s.Text(long, Point{}, Style{Size: 20, Colour: White, Fit: 400})
	}
}
