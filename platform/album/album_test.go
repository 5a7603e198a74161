package album

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rensa/logic/app/system"
	"rensa/logic/appearance"
	"rensa/logic/clip"
	"rensa/logic/replay"
	"rensa/logic/text"
)

const stem = "Rensa_2026-12-24_18-30-05"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newAlbum returns an album whose clock stands still, and whose clips are a single word.
func newAlbum(t *testing.T, folders ...string) *Album {
	a := New(t.Context(), folders)
	a.now = func() time.Time { return time.Date(2026, 12, 24, 18, 30, 5, 0, time.UTC) }
	a.drawClip = func(context.Context, system.ClipOrder) ([]byte, error) { return []byte("clip"), nil }
	return a
}

func order(number int) system.ClipOrder {
	return system.ClipOrder{Number: number, Replay: &replay.Replay{}}
}

func (a *Album) await() []system.Picture {
	a.clips.wait()
	a.screenshots.wait()
	return a.Finished()
}

func wantFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, _ := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("the folder has %q, want %q", names, want)
	}
}

func TestClipsOfOneSecondReplaceNothingAndIgnorePlayersNames(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, stem+".gif")
	must(t, os.WriteFile(old, []byte("precious"), 0o666))
	a := newAlbum(t, folder)
	for number := 1; number <= 2; number++ {
		named := order(number)
		named.Replay.Setup.Seats[0].Name = "../../Aki"
		a.SaveClip(named)
	}

	pictures := a.await()
	if len(pictures) != 2 || pictures[1].Order != 2 || pictures[1].Path != filepath.Join(folder, stem+"_3.gif") {
		t.Errorf("the pictures are %+v", pictures)
	}
	wantFiles(t, folder, stem+".gif", stem+"_2.gif", stem+"_3.gif")
	if contents, _ := os.ReadFile(old); string(contents) != "precious" {
		t.Errorf("the old file holds %q", contents)
	}
}

func TestAScreenshotIsOpaqueAndDoesNotWaitForAClip(t *testing.T) {
	a := newAlbum(t, filepath.Join(t.TempDir(), "new", "folder"))
	goOn := make(chan struct{})
	a.drawClip = func(context.Context, system.ClipOrder) ([]byte, error) {
		<-goOn
		return nil, errors.New("no ink")
	}
	a.SaveClip(order(1))
	a.SaveScreenshot(&image.RGBA{Pix: []byte{10, 20, 30, 0}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
	a.screenshots.wait()

	file, err := os.Open(a.Finished()[0].Path)
	must(t, err)
	picture, err := png.Decode(file)
	must(t, errors.Join(err, file.Close()))
	if got := picture.At(0, 0); got != (color.RGBA{10, 20, 30, 255}) {
		t.Errorf("the pixel is %v", got)
	}

	close(goOn)
	if failures := a.Close(); len(failures) != 1 || failures[0].Error() != "the clip was not saved: no ink" {
		t.Errorf("closing reported %v", failures)
	}
	wantFiles(t, a.folders[0], stem+".png")
}

func TestAFolderThatRefusesGivesWayToTheNext(t *testing.T) {
	spare := t.TempDir()
	blocked := filepath.Join(spare, "a file")
	must(t, os.WriteFile(blocked, nil, 0o666))

	a := newAlbum(t, blocked, spare)
	if got := a.Folder(); got != spare {
		t.Errorf("the folder to show is %s", got)
	}
	a.SaveClip(order(1))
	if got := a.await()[0]; got.Err != nil || filepath.Dir(got.Path) != spare {
		t.Errorf("with a spare folder: %+v", got)
	}

	a = newAlbum(t, blocked, filepath.Join(blocked, "inner"))
	a.SaveClip(order(1))
	if got := a.await()[0]; got.Err == nil || !strings.HasPrefix(got.Err.Error(), "cannot save in "+blocked+": ") {
		t.Errorf("without one: %+v", got)
	}
}

func TestTheCommandLineCarriesTheChoiceAndTheLook(t *testing.T) {
	look := appearance.Look{Theme: appearance.LightTheme, ColourBlind: true}
	args := clipArguments(system.ClipOrder{Choice: clip.Between(1, 0, 90), Look: look, Language: text.Japanese})
	want := "clip --lang=ja --theme=light --colour-blind=true --reduce-motion=false --round=2 --from=0 --to=90 -- - -"
	if got := strings.Join(args, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
