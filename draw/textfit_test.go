package draw

import (
	"errors"
	"flag"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/text"
)

var (
	gallery       = flag.String("gallery", "", "write a picture of every screen to this `folder`")
	galleryHeight = flag.Int("height", logic.ScreenHeight, "of those pictures")
	colourBlind   = flag.Bool("colour-blind", false, "draw those pictures in the colour-blind palette")
)

type line struct {
	text   string
	box    canvas.Rect
	cut    bool
	hidden bool // behind a veil or a bubble
}

func overlaps(r, b canvas.Rect) bool {
	return r.X < b.Right() && b.X < r.Right() && r.Y < b.Bottom() && b.Y < r.Bottom()
}

func holds(r, b canvas.Rect) bool {
	return r.X <= b.X && b.Right() <= r.Right() && r.Y <= b.Y && b.Bottom() <= r.Bottom()
}

// faults lists text that is cut short, off the screen, or over other text.
func faults(s *scene) (found []string) {
	var lines []line
	s.painter.Spy.NoBackdrop = true
	s.painter.Spy.Text = func(words string, box canvas.Rect, cut bool) {
		lines = append(lines, line{text: words, box: box, cut: cut})
	}
	s.painter.Spy.Cover = func(cover canvas.Rect) {
		for i := range lines {
			lines[i].hidden = lines[i].hidden || overlaps(lines[i].box, cover)
		}
	}
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy = canvas.Spy{}
	if len(lines) == 0 {
		return []string{"there is no text at all"}
	}
	for i, l := range lines {
		if l.cut || !holds(canvas.Rect{W: logic.ScreenWidth, H: logic.ScreenHeight}, l.box) {
			found = append(found, fmt.Sprintf("%q is cut off", l.text))
		}
		if l.box.H < 0.9*canvas.Readable-0.01 {
			found = append(found, fmt.Sprintf("%q is under %d pixels", l.text, canvas.Readable))
		}
		for _, other := range lines[:i] {
			if !l.hidden && !other.hidden && overlaps(l.box, other.box) {
				found = append(found, fmt.Sprintf("%q overlaps %q", l.text, other.text))
			}
		}
	}
	return found
}

func TestNoTextOverlapsOrIsCutOffOrTooSmall(t *testing.T) {
	ways := offlineScreens()
	maps.Copy(ways, onlineScreens())
	for _, name := range newScene(t, nil, settings.Default()).app.ScreenNames() {
		ways[name] = then(func(s *scene) { _ = s.app.Show(name) }, wait(100))
	}
	checkScreens(t, ways)
}

// checkScreens takes each way in both languages, and checks the text of the screen that it leads to.
// With the flag -gallery it also saves a picture of each.
func checkScreens(t *testing.T, ways map[string]func(*scene)) {
	painter := offscreenScene(t, int32(*galleryHeight*16/9), int32(*galleryHeight), settings.Default()).painter
	for code, language := range map[string]settings.Language{"en": settings.English, "ja": settings.Japanese} {
		for name, way := range ways {
			t.Run(name+"-"+code, func(t *testing.T) {
				prefs := settings.Default()
				prefs.Language = language
				prefs.Profiles[0].Name, prefs.Profiles[1].Name = "Maximilienne", "ゆうたろう"
				prefs.Look.ColourBlind = *colourBlind
				s := newScene(t, painter, prefs)
				way(s)
				// The debug overlay lies over the picture on purpose.
				if found := faults(s); len(found) > 0 && !s.app.Debug {
					t.Error(strings.Join(found, "\n"))
				}
				if *gallery != "" {
					s.wait(8)
					save(s, filepath.Join(*gallery, name+"-"+code+".png"))
				}
			})
		}
	}
}

func TestFaultsAreFound(t *testing.T) {
	s := offscreenScene(t, 640, 360, settings.Default())
	tiles := s.app.Menu().Items
	tiles[1].Label = strings.Repeat(text.Versus.In(text.English), 20)
	tiles[4].Box = tiles[3].Box
	if found := strings.Join(faults(s), "\n"); !strings.Contains(found, "is cut off") || !strings.Contains(found, `"Learn" overlaps "Online"`) {
		t.Errorf("found only %q", found)
	}
}

func save(s *scene, path string) {
	file, err := os.Create(path)
	if err != nil {
		s.tb.Fatal(err)
	}
	if err := errors.Join(png.Encode(file, s.picture()), file.Close()); err != nil {
		s.tb.Fatal(err)
	}
}

// TestEveryWordOfTheSchoolHasRoom shows each lesson, each thing that Fuku says, and each goal.
func TestEveryWordOfTheSchoolHasRoom(t *testing.T) {
	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		s := newScene(t, painter, prefs)
		check := func() {
			if found := faults(s); len(found) > 0 {
				t.Error(strings.Join(found, "\n"))
			}
		}
		for _, list := range []string{"school", "puzzles"} {
			show(list)(s)
			for item := range s.everyExercise {
				check()
				s.choose(item)
				s.wait(9)
				class, _ := s.app.Arena().Mode.(*view.Classroom)
				for _, words := range append(class.Words(), text.PuzzleIdea) {
					class.Speech = words.In(s.app.Language())
					check()
				}
				s.app.Pop()
			}
		}
		show("lesson")(s)
		class, _ := s.app.Arena().Mode.(*view.Classroom)
		for _, words := range []*text.Phrase{text.SlipGhostLeft, text.SlipDeadEnd, text.SlipOffForm, text.SlipEarly, text.SlipNoSpin, text.TooDeep} {
			class.Speech = words.In(s.app.Language())
			check()
		}
		for kind := puzzle.Links; kind <= puzzle.Attack; kind++ {
			goal := puzzle.Goal{Kind: kind, N: puzzle.MaxN, AtLeast: true, Of: puzzle.AnyColour, Clear: puzzle.AnyColour}
			class.Goal = school.Describe(&puzzle.Puzzle{Goal: goal}, s.app.Language())
			check()
		}
	}
}

// An editor shares its round with the screen under it, so nothing but the arena tells the painter of it.
