package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rensa/logic/school"
	"rensa/logic/text"
)

// call is a call in the source, with those of its first arguments that are literal strings.
type call struct {
	file, function string
	literals       []string
}

// callsInSource lists the calls in the packages whose strings and errors the game may show.
func callsInSource(t *testing.T) []call {
	t.Helper()
	var calls []call
	visit := func(name string, _ fs.DirEntry, err error) error {
		name = filepath.ToSlash(name)
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil || file.Name.Name == "main" || name == "../errors.go" {
			return err
		}
		for node := range ast.Preorder(file) {
			if expression, ok := node.(*ast.CallExpr); ok {
				calls = append(calls, call{name, qualified(file, expression.Fun), literalsIn(expression.Args)})
			}
		}
		return nil
	}
	for _, root := range []string{"..", "../../platform/store", "../../platform/network", "../../platform/album", "../../platform/folder.go"} {
		if err := filepath.WalkDir(root, visit); err != nil {
			t.Fatal(err)
		}
	}
	return calls
}

// qualified names a function as a file of another package would.
func qualified(file *ast.File, function ast.Expr) string {
	if name, local := function.(*ast.Ident); local {
		return file.Name.Name + "." + name.Name
	}
	return types.ExprString(function)
}

func literalsIn(args []ast.Expr) []string {
	var literals []string
	for _, arg := range args {
		literal, ok := arg.(*ast.BasicLit)
		if !ok || literal.Kind != token.STRING {
			break
		}
		value, _ := strconv.Unquote(literal.Value)
		literals = append(literals, value)
	}
	return literals
}

func TestTheCodeAndTheEnglishCatalogueHaveTheSameIDs(t *testing.T) {
	used := map[string]bool{}
	for _, c := range callsInSource(t) {
		switch {
		case len(c.literals) == 0:
		case c.function == "text.New":
			used[c.literals[0]] = true
		case c.function == "logic.Errorf":
			used["error."+c.literals[0]] = true
		}
	}
	for _, course := range school.Courses {
		for _, lesson := range course.Lessons {
			for _, phrase := range []*text.Phrase{lesson.Title, lesson.Idea, lesson.Hint, lesson.Praise} {
				used[phrase.ID()] = true
			}
		}
	}

	originals := text.Originals()
	for id := range used {
		if _, found := originals[id]; !found {
			t.Errorf("en.toml lacks %s", id)
		}
	}
	for id := range originals {
		if !used[id] {
			t.Errorf("en.toml has %s, which no code uses", id)
		}
	}
}

func TestPhrasesDeclareTheirPlaceholders(t *testing.T) {
	declared := map[string][]string{}
	for _, c := range callsInSource(t) {
		if c.function == "text.New" && len(c.literals) > 0 {
			declared[c.literals[0]] = slices.Sorted(slices.Values(c.literals[1:]))
		}
	}
	for id, original := range text.Originals() {
		want := slices.Sorted(slices.Values(original.Placeholders))
		if !strings.HasPrefix(id, "error.") && !slices.Equal(declared[id], want) {
			t.Errorf("%s is declared with %q, and en.toml has %q", id, declared[id], want)
		}
	}
}

func TestErrorsSayWhatTheEnglishCatalogueSays(t *testing.T) {
	verb := regexp.MustCompile(`%[#.\d]*[a-zA-Z]`)
	originals := text.Originals()
	for _, c := range callsInSource(t) {
		if c.function == "fmt.Errorf" || c.function == "errors.New" {
			t.Errorf("%s: use logic.Errorf, so that the error can be translated", c.file)
		}
		if c.function != "logic.Errorf" {
			continue
		}
		if len(c.literals) < 2 {
			t.Errorf("%s: the id and the format of an error must be literal strings", c.file)
			continue
		}

		id, format := "error."+c.literals[0], c.literals[1]
		original := originals[id]
		unused := original.Placeholders
		named := verb.ReplaceAllStringFunc(format, func(verb string) string {
			if len(unused) == 0 {
				return verb
			}
			placeholder := "{" + unused[0] + "}"
			unused = unused[1:]
			return placeholder
		})
		if named != original.Text {
			t.Errorf("%s: %s says %q, and en.toml has %q", c.file, id, format, original.Text)
		}
	}
}
