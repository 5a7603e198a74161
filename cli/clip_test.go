package cli

import (
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	clippedReplay = "../logic/replay/testdata/tsu.rensa"
	shortClip     = " --round 1 --from 600 --to 606"
)

func TestClipWritesTheSameGIFToAFileAndToAPipe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "clip.gif")
	runLine(t, "clip "+clippedReplay+shortClip, path).prints(path + " shows round 1 from tick 600 to tick 606, and lasts 0.1 seconds\n")
	file := fileText(t, path)
	decoded, err := gif.DecodeAll(strings.NewReader(file))
	if err != nil || decoded.Config.Width != 640 || decoded.Config.Height != 360 || len(decoded.Image) != 2 {
		t.Fatalf("the file is no GIF of two frames: %v", err)
	}

	recorded := fileText(t, clippedReplay)
	if runFed(t, recorded, "clip"+shortClip+" - -").succeeds().stdout != file {
		t.Error("the pipe got another GIF")
	}
	if runFed(t, recorded, "clip"+shortClip+" --theme contrast - -").succeeds().stdout == file {
		t.Error("the theme changed nothing")
	}
}

func TestABadClipLeavesEveryFileAsItWas(t *testing.T) {
	old := tempFile(t, "old.gif", "precious")
	folder := filepath.Dir(old)
	recorded := filepath.Join(folder, "match.rensa")
	runLine(t, "simulate --rounds 2 --record", recorded).succeeds()
	contents := fileText(t, recorded)

	for flags, cause := range map[string]string{
		"--round 3":                           "there is no round 3: the replay has only 2",
		"--round 0":                           "from 1 to",
		"--from 5":                            "--from and --to go together",
		"--to 5":                              "--from and --to go together",
		"--from 5 --to 9":                     "need --round",
		"--round 1 --from 9 --to 9":           "must end after it begins",
		"--round 1 --from 0 --to 1801":        "at most 30 seconds",
		"--round 1 --from 100000 --to 100001": "the round ends at tick",
	} {
		runLine(t, "clip "+flags, recorded, old).fails(exitUsage, cause)
	}
	runLine(t, "clip", recorded).fails(exitUsage, "needs FILE and OUT.gif")
	runLine(t, "clip", recorded, "").fails(exitUsage, "OUT.gif is empty")
	runLine(t, "clip", recorded, folder+"/./match.rensa").fails(exitUsage, "is the replay itself")
	runLine(t, "clip", recorded, filepath.Join(folder, "missing", "clip.gif")).fails(exitFailure, "cannot write")
	runLine(t, "clip", recorded, folder).fails(exitFailure, "it is a folder")
	runLine(t, "clip", old, recorded).fails(exitFailure, "old.gif")
	runFed(t, "precious", "clip -", old).fails(exitFailure, "standard input")

	entries, _ := os.ReadDir(folder)
	if len(entries) != 2 || fileText(t, old) != "precious" || fileText(t, recorded) != contents {
		t.Errorf("the files have changed: %v", entries)
	}
}
