package draw

import (
	"image"
	"image/color"
	"testing"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// brightest is the grey level of the brightest pixel in a part of a picture.
func brightest(picture *image.RGBA, part canvas.Rect) (level uint8) {
	for y := int(part.Y); y < int(part.Bottom()); y++ {
		for x := int(part.X); x < int(part.Right()); x++ {
			grey, _ := color.GrayModel.Convert(picture.At(x, y)).(color.Gray)
			level = max(level, grey.Y)
		}
	}
	return level
}

func TestTheLabelsOnDarkPanelsAreBrightInTheLightTheme(t *testing.T) {
	prefs := settings.Default()
	prefs.Look.Theme = appearance.LightTheme
	for _, games := range [][]match.Game{fourBlocks[:2], fourBlocks} {
		s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, prefs)
		then(party(match.Idle, games), wait(200))(s)
		label := s.placesOfWords(text.Level.In(text.English))[0]
		if level := brightest(s.picture(), label); level < 180 {
			t.Errorf("with %d boards, the label's grey level is only %d", len(games), level)
		}
	}
}

func TestNothingWashesOutTheArrowInARaceOfFour(t *testing.T) {
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	then(party(match.Idle, fourDrill, allLittle), wait(200))(s)
	arrow := s.placesOf(art.MarkPointer)[0].Centre()
	got := s.picture().RGBAAt(int(arrow.X)-2, int(arrow.Y))
	if want := art.Gold; got.R != want.R || got.G != want.G || got.B != want.B {
		t.Errorf("the arrow is %v, want %v", got, want)
	}
}

func TestTheRocksBehindAWinnerAreDarkened(t *testing.T) {
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	then(party(match.Idle, fourDrill), wait(200))(s)
	well := s.painter.boards.Inspect(0).Home
	corner := canvas.Rect{X: well.X + 4, Y: well.Y + 250, W: 20, H: 20}
	before := brightest(s.picture(), corner)

	then(concede(1, 2, 3), wait(20))(s)
	if after := brightest(s.picture(), corner); int(after) > int(before)*4/5 {
		t.Errorf("the rocks went from a grey level of %d to %d", before, after)
	}
}
