package logic_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rensa/logic/match"
)

// importsFile lists what each package imports directly. Its head explains its form.
const importsFile = "testdata/imports.txt"

// goFiles lists every Go file of the project, by its path from the project's folder.
func goFiles(t *testing.T) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.ContainsAny(entry.Name()[:1], "._")
		if entry.IsDir() && (hidden || entry.Name() == "testdata" || name == "build") {
			return fs.SkipDir
		}
		if path.Ext(name) == ".go" {
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("%d files were found: %v", len(names), err)
	}
	return names
}

// source is what the files of one package import, its tests left out.
type source struct {
	command bool     // it is package main
	imports []string // each once, with ours by their paths from the project's folder
}

// readSources parses the files and does not build them, so that those of every system count.
func readSources(t *testing.T) map[string]*source {
	t.Helper()
	sources := map[string]*source{}
	for _, name := range goFiles(t) {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		dir := path.Dir(name)
		if sources[dir] == nil {
			sources[dir] = &source{command: file.Name.Name == "main"}
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // The parser has checked the quotes.
			imported = strings.TrimPrefix(imported, "rensa/")
			if !slices.Contains(sources[dir].imports, imported) {
				sources[dir].imports = append(sources[dir].imports, imported)
			}
		}
	}
	return sources
}

// readImportsFile returns the list of each package.
func readImportsFile(t *testing.T) map[string][]string {
	t.Helper()
	text, err := os.ReadFile(importsFile)
	if err != nil {
		t.Fatal(err)
	}
	listed := map[string][]string{}
	var current string
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			if name, isHeading := strings.CutSuffix(word, ":"); isHeading {
				current = name
			} else {
				listed[current] = append(listed[current], word)
			}
		}
	}
	return listed
}

// isGamePackage reports whether a package holds the rules or the CPU of a game in the table of games.
func isGamePackage(name string) bool {
	return slices.ContainsFunc(match.GameNames(), func(game string) bool {
		return name == "logic/"+game || name == "logic/cpu/"+game+"bot"
	})
}

// isImplied reports whether an import is one that every game needs, and which the file therefore leaves out.
func isImplied(from, to string) bool {
	switch {
	case isGamePackage(from):
		return to == "logic" || from == "logic/cpu/"+path.Base(to)+"bot"
	case slices.Contains([]string{"logic/match", "logic/cpu", "draw/art", "draw/boards"}, from):
		return isGamePackage(to)
	}
	return false
}

func TestEachPackageImportsWhatIsListedAndNothingElse(t *testing.T) {
	sources := readSources(t)
	listed := readImportsFile(t)
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		var found []string
		for _, imported := range sources[name].imports {
			standard := sources[imported] == nil && imported != "C" && !strings.Contains(imported, ".")
			if !standard && !isImplied(name, imported) {
				found = append(found, imported)
			}
		}
		slices.Sort(found)
		if !slices.Equal(found, slices.Sorted(slices.Values(listed[name]))) {
			t.Errorf("If these imports are meant, list them in logic/%s:\n%s: %s", importsFile, name, strings.Join(found, " "))
		}
	}
	for name := range listed {
		if sources[name] == nil {
			t.Errorf("logic/%s lists %s, which is no package", importsFile, name)
		}
	}
}

func isWithin(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

// breaksLogic reports whether an import could make two runs of the rules differ, or tie them to a platform.
func breaksLogic(imported string) bool {
	folders := []string{"os", "time", "math/rand", "crypto/rand", "syscall", "net/http", "C", "cli", "draw", "fonts", "platform", "synth"}
	return imported == "net" || slices.ContainsFunc(folders, func(folder string) bool { return isWithin(imported, folder) })
}

// A command is a developer's tool and no part of the game, even where it lives below logic.
func TestLogicIsDeterministicAndKnowsNoPlatform(t *testing.T) {
	for name, source := range readSources(t) {
		if !isWithin(name, "logic") || source.command {
			continue
		}
		for _, imported := range source.imports {
			if breaksLogic(imported) {
				t.Errorf("package %s may not import %s", name, imported)
			}
		}
	}
}

func TestWhatBreaksLogicIsToldFromWhatDoesNot(t *testing.T) {
	for imported, breaks := range map[string]bool{
		"time": true, "os/exec": true, "math/rand/v2": true, "C": true, "net": true, "draw/art": true,
		"math": false, "net/url": false, "logic/puyo": false,
	} {
		if breaksLogic(imported) != breaks {
			t.Errorf("%s is misjudged", imported)
		}
	}
}

// dependsOn reports whether a package imports another, directly or through others.
func dependsOn(sources map[string]*source, from, to string) bool {
	reached := map[string]bool{from: true}
	queue := []string{from}
	for len(queue) > 0 {
		for _, imported := range sources[queue[0]].imports {
			if !reached[imported] && sources[imported] != nil {
				reached[imported] = true
				queue = append(queue, imported)
			}
		}
		queue = queue[1:]
	}
	return from != to && reached[to]
}

// families are the packages of screens below logic/app. Only logic/app leads from one of them to another.
var families = strings.Fields("campaign help learn online options party practice records replays solo title versus")

func TestWhatIsKeptApartStaysApart(t *testing.T) {
	apart := map[string][]string{
		"logic/settings": {"logic/netplay", "logic/review"},
		"logic/netplay":  {"logic/people", "logic/settings"},
		"logic/menu":     {"logic/match"},
		"logic/puyo":     {"logic/puyo/notation", "logic/tetro"},
		"logic/tetro":    {"logic/tetro/fumen", "logic/puyo"},
		"draw":           {"logic/app/shell", "logic/netplay", "synth"},
		"draw/art":       {"logic/settings"},
		"draw/boards":    {"draw/screens"},
		"draw/screens":   {"draw/boards"},
		"draw/canvas":    {"logic/match"},
		"platform":       {"logic/app"},
	}
	for _, family := range families {
		for _, other := range families {
			apart["logic/app/"+family] = append(apart["logic/app/"+family], "logic/app/"+other)
		}
	}
	sources := readSources(t)
	for from, list := range apart {
		for _, to := range list {
			if sources[from] == nil || sources[to] == nil {
				t.Fatalf("%s or %s is no package", from, to)
			}
			if dependsOn(sources, from, to) {
				t.Errorf("package %s may not depend on %s", from, to)
			}
		}
	}
	if !dependsOn(sources, "logic/app", "logic/links") {
		t.Error("a dependency through other packages is not seen")
	}
}
