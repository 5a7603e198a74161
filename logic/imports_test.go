package logic_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rensa/logic/match"
)

const (
	sdl  = "github.com/veandco/go-sdl2/"
	norm = " golang.org/x/text/unicode/norm"
)

// arrows lists what each package may import besides the standard library. With one
// of ours come all of ours that it may import. A name that ends in "..." stands for
// every name that begins so, and "C" is cgo. The games are added from their table.
var arrows = map[string]string{
	"logic":                   norm,
	"logic/puyo":              "golang.org/x/sys/cpu",
	"logic/puyo/notation":     "logic/puyo logic/links",
	"logic/tetro/fumen":       "logic/tetro logic/links",
	"logic/links":             "logic",
	"logic/puyo/asmgen":       "github.com/mmcloughlin/avo/...",
	"logic/input":             "logic",
	"logic/replay":            "logic/match logic/tetro/fumen",
	"logic/cpu":               "logic/match logic/cpu/...",
	"logic/cpu/puyobot/tune":  "logic/cpu",
	"logic/cpu/puyobot/train": "logic/cpu",
	"logic/cpu/tetrobot/tune": "logic/cpu",
	"logic/cpu/evolve":        "logic",
	"logic/text":              "github.com/nicksnyder/go-i18n/... github.com/pelletier/go-toml/v2 golang.org/x/text/language",
	"logic/allocs":            "",
	"logic/settings":          "logic/appearance logic/input logic/nat logic/people logic/puzzle logic/text",
	"logic/appearance":        "",
	"logic/nat":               "logic",
	"logic/loadout":           "logic/match",
	"logic/adventure/story":   "logic/adventure logic/review",
	"logic/turns":             "logic",
	"logic/people":            "logic/adventure logic/loadout logic/turns",
	"logic/menu":              "logic/input logic/text",
	"logic/puzzle":            "logic/puyo/notation",
	"logic/puzzle/generate":   "logic/puzzle",
	"logic/school":            "logic/puzzle logic/match logic/text",
	"logic/review":            "logic/replay logic/text",
	"logic/netplay/wire":      "logic/netplay",
	"logic/netplay":           "logic/replay logic/loadout logic/nat",
	"logic/adventure":         "logic/match",
	"logic/training":          "logic/replay logic/cpu",

	"logic/app/system":   "logic/settings logic/netplay",
	"logic/app/view":     "logic/settings logic/menu logic/training logic/school logic/review",
	"logic/app/shell":    "logic/app/view" + norm,
	"logic/app/seating":  "logic/app/shell logic/app/system",
	"logic/app/play":     "logic/app/seating",
	"logic/app/widgets":  "logic/app/seating",
	"logic/app/editor":   "logic/app/widgets",
	"logic/app/campaign": "logic/adventure/story logic/app/play logic/app/widgets",
	"logic/app/help":     "logic/app/seating",
	"logic/app/learn":    "logic/app/play logic/app/editor",
	"logic/app/online":   "logic/app/play logic/app/widgets logic/netplay/wire",
	"logic/app/options":  "logic/app/widgets",
	"logic/app/party":    "logic/app/play logic/app/widgets",
	"logic/app/practice": "logic/app/play logic/app/editor",
	"logic/app/records":  "logic/app/widgets",
	"logic/app/replays":  "logic/app/play",
	"logic/app/solo":     "logic/app/play logic/app/widgets",
	"logic/app/title":    "logic/app/seating",
	"logic/app/versus":   "logic/app/play logic/app/widgets",
	"logic/app": "logic/app/campaign logic/app/help logic/app/learn logic/app/online logic/app/options logic/app/party logic/app/practice logic/app/records " +
		"logic/app/replays logic/app/solo logic/app/title logic/app/versus",

	"synth":                   "logic",
	"fonts":                   "golang.org/x/image/...",
	"draw/canvas":             "logic logic/text fonts golang.org/x/image/vector C " + sdl + "..." + norm,
	"draw/art":                "draw/canvas logic/appearance logic/match",
	"draw":                    "draw/boards draw/screens",
	"draw/kit":                "draw/art logic/menu",
	"draw/stage":              "draw/kit",
	"draw/boards":             "logic/app/view draw/stage",
	"draw/screens":            "logic/app/view draw/kit",
	"platform":                "logic/input platform/virtualpad golang.org/x/sys/... C " + sdl + "sdl",
	"platform/bot":            "logic/cpu golang.org/x/sys/...",
	"platform/network":        "logic/netplay github.com/quic-go/quic-go github.com/pion/...",
	"platform/console":        "golang.org/x/sys/... golang.org/x/term",
	"platform/shutdown":       "golang.org/x/sys/... C",
	"platform/virtualpad":     "C " + sdl + "sdl",
	"platform/store":          "logic/settings logic/replay platform/store/tomlfile github.com/gofrs/flock github.com/rogpeppe/go-internal/robustio golang.org/x/sys/... golang.org/x/text/...",
	"platform/store/tomlfile": "logic github.com/pelletier/go-toml/...",
	"cli/session":             "logic/app draw synth",
	"cli":                     "...",
	".":                       "...",
	"packaging":               "...",
	"e2e":                     "...",
}

func init() {
	for _, name := range match.GameNames() {
		arrows["logic/"+name] += " logic"
		arrows["logic/match"] += " logic/" + name
		arrows["logic/cpu/"+name+"bot"] = "logic/" + name
	}
}

// reaches reports whether an arrow, or a path of them, leads from one of ours to another.
func reaches(from, to string) bool {
	return matches(arrows[from], to) || slices.ContainsFunc(strings.Fields(arrows[from]), func(next string) bool { return reaches(next, to) })
}

// impure is the part of the standard library that could make two runs differ.
const impure = "os os/... time math/rand... crypto/rand syscall net net/http..."

func matches(patterns, name string) bool {
	return slices.ContainsFunc(strings.Fields(patterns), func(pattern string) bool {
		prefix, open := strings.CutSuffix(pattern, "...")
		return name == pattern || open && strings.HasPrefix(name, prefix)
	})
}

// checkImports says what is wrong with a file of the package in dir. A command is
// a developer's tool and no part of the game, even where it lives below logic.
func checkImports(dir string, command bool, imports ...string) error {
	top, _, _ := strings.Cut(dir, "/")
	if top == "packaging" || top == "e2e" {
		dir = top
	}
	allowed, listed := arrows[dir]
	if !listed {
		return fmt.Errorf("package %s is not in the table of arrows (a new game's comes from Adding a game, step 2)", dir)
	}
	for _, imported := range imports {
		name, ours := strings.CutPrefix(imported, "rensa/")
		standard := !ours && name != "C" && !strings.Contains(name, ".")
		if standard && top == "logic" && !command && matches(impure, name) || ours && !reaches(dir, name) || !standard && !ours && !matches(allowed, name) {
			return fmt.Errorf("package %s may not import %s", dir, imported)
		}
	}
	return nil
}

// Files are parsed rather than built, so that those of every system count.
func TestImportsFollowTheArrows(t *testing.T) {
	project, files := os.DirFS(".."), 0
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || strings.ContainsAny(entry.Name()[:1], "._")):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		imports := make([]string, len(file.Imports))
		for i, spec := range file.Imports {
			if imports[i], err = strconv.Unquote(spec.Path.Value); err != nil {
				return err
			}
		}
		if err := checkImports(path.Dir(name), file.Name.Name == "main", imports...); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		files++
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("%d files read: %v", files, err)
	}
}

func TestWrongImportsAreCaught(t *testing.T) {
	for _, c := range [][2]string{
		{"logic", "rensa/logic/puyo"}, {"logic/puyo", "rensa/logic/tetro"}, {"logic/match", "rensa/logic/cpu"},
		{"logic/menu", "rensa/logic/match"}, {"draw/canvas", "rensa/logic/puyo"}, {"draw/art", "rensa/logic/app"},
		{"logic/match", "time"}, {"logic/app", "os"}, {"logic/drill", "math/rand/v2"}, {"logic/tetro", "C"},
		{"logic/app", sdl + "sdl"}, {"synth", "C"}, {"platform/store", "C"}, {"platform", "rensa/logic/app"},
		{"draw", "rensa/synth"}, {"draw", "rensa/logic/app/shell"}, {"logic/app/versus", "rensa/logic/app/party"},
		{"logic/utils", "fmt"},
	} {
		if checkImports(c[0], false, c[1]) == nil {
			t.Errorf("%s may import %s", c[0], c[1])
		}
	}
}
