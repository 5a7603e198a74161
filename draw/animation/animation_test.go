package animation

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"
)

var (
	bounds = image.Rect(0, 0, 64, 48)
	sky    = color.RGBA{40, 120, 250, 255}
	red    = color.RGBA{240, 50, 70, 255}
)

func fill(picture *image.RGBA, area image.Rectangle, colour color.RGBA) {
	draw.Draw(picture, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

// squareAt returns a sky with a red square in it.
func squareAt(x int) *image.RGBA {
	picture := image.NewRGBA(bounds)
	fill(picture, bounds, sky)
	fill(picture, image.Rect(x, 10, x+8, 18), red)
	return picture
}

// animate makes a GIF of some pictures, and decodes it again.
func animate(t *testing.T, each time.Duration, pictures ...*image.RGBA) *gif.GIF {
	t.Helper()
	census := NewCensus()
	for _, picture := range pictures {
		census.Count(picture)
	}
	reel := NewReel(pictures[0].Rect.Size(), census.Palette())
	for _, picture := range pictures {
		reel.Add(picture, each)
	}

	file, err := reel.Encode()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestFramesHoldOnlyWhatChangesAndAddUpToThePictures(t *testing.T) {
	pictures := []*image.RGBA{squareAt(0), squareAt(3), squareAt(40), squareAt(0)}
	decoded := animate(t, 50*time.Millisecond, pictures...)
	if got, want := decoded.Image[1].Rect, image.Rect(0, 10, 11, 18); got != want {
		t.Errorf("the second frame covers %v, want %v", got, want)
	}
	if decoded.LoopCount != 0 {
		t.Error("the GIF does not repeat for ever")
	}

	shown := image.NewRGBA(bounds)
	for i, frame := range decoded.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if !bytes.Equal(shown.Pix, pictures[i].Pix) {
			t.Errorf("frame %d differs from its picture", i)
		}
	}
}

func TestTimeIsKeptThroughStillFramesAndOddLengths(t *testing.T) {
	decoded := animate(t, time.Second/15, squareAt(0), squareAt(1), squareAt(2), squareAt(2), squareAt(2), squareAt(3))
	if want := []int{7, 6, 20, 7}; !slices.Equal(decoded.Delay, want) {
		t.Errorf("the delays are %v, want %v", decoded.Delay, want)
	}
}

func TestASmallPieceKeepsItsColourBesideAWideGradient(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 256, 256))
	for i := range 256 * 256 {
		picture.SetRGBA(i%256, i/256, color.RGBA{30, uint8(i % 256), uint8(i / 256), 255})
	}
	fill(picture, image.Rect(0, 0, 4, 4), red)

	frame := animate(t, time.Second, picture).Image[0]
	if got := frame.At(1, 1); got != red {
		t.Errorf("the piece is %v, want %v", got, red)
	}
	const mostOff = 16
	for i, index := range frame.Pix {
		got, _ := frame.Palette[index].(color.RGBA)
		want := pixelAt(picture, i)
		if (pixel{got.R, got.G, got.B}).point().distance(want.point()) > sensitivity[1]*mostOff*mostOff {
			t.Fatalf("%v became %v", want, got)
		}
	}
}
