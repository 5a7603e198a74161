package e2e

import (
	"image/gif"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
)

const (
	keyTab = "23"
	keyF12 = "96"
)

// awaitPicture waits until the folder of pictures has one file with an extension, and returns its contents.
func (g *game) awaitPicture(extension string) (contents string) {
	g.t.Helper()
	g.waitFor("a picture", func() bool {
		if paths, _ := filepath.Glob(g.path("pictures/Rensa_*" + extension)); len(paths) == 1 {
			contents = read(g.t, paths[0])
		}
		return contents != ""
	})
	return contents
}

func TestTheWindowSavesAClipAndAScreenshot(t *testing.T) {
	scenario(t, func(t *testing.T, s *sofa) {
		s.write("settings.toml", "theme = \"contrast\"\n")
		s.rensa(0, "simulate --p1 cpu:1 --p2 idle --record match.rensa")
		g := s.watch(plainBuild, "replay match.rensa")
		s.onWindow("windowfocus --sync")
		g.see("1 spawn")

		s.keys(keyEnter, keyF12)()
		screenshot, err := png.Decode(strings.NewReader(g.awaitPicture(".png")))
		must(t, err)
		size := screenshot.Bounds().Size()
		if timeline := screenshot.At(size.X/2, size.Y/30); timeline == screenshot.At(0, 0) {
			t.Errorf("the screenshot, of %v, has no timeline at its top", size)
		}

		s.keys(keyTab)()
		clip, err := gif.DecodeAll(strings.NewReader(g.awaitPicture(".gif")))
		must(t, err)
		if red, green, blue, _ := clip.Image[0].At(0, 0).RGBA(); len(clip.Image) < 40 || red+green+blue > 0x1000 {
			t.Errorf("the clip has %d frames, and %v where the theme is black", len(clip.Image), clip.Image[0].At(0, 0))
		}
		g.quit()
	})
}
