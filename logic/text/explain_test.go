package text

import (
	"errors"
	"fmt"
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

	"rensa/logic"
)

// messages collects the text of every error that the shown packages make.
func messages(t *testing.T) map[string]string {
	t.Helper()
	found := map[string]string{}
	visit := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || filepath.Base(name) == "errors.go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil || file.Name.Name == "main" {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			switch types.ExprString(call.Fun) {
			case "fmt.Errorf", "errors.New":
				t.Errorf("%s: use logic.Errorf, so that the error can be translated", name)
			case "logic.Errorf", "Errorf":
				message, err := strconv.Unquote(types.ExprString(call.Args[1]))
				if err != nil {
					t.Errorf("%s: the message %s is not a constant", name, types.ExprString(call.Args[1]))
				}
				found[strings.Trim(types.ExprString(call.Args[0]), `"`)] = message
			}
		}
		return nil
	}
	if err := errors.Join(filepath.WalkDir("..", visit), filepath.WalkDir("../../platform/store", visit), filepath.WalkDir("../../platform/network", visit)); err != nil {
		t.Fatal(err)
	}
	return found
}

// arguments lists the verb that each argument of a format gets. Errors arrive as strings.
func arguments(format string) []string {
	var used []string
	next := 1
	for _, verb := range regexp.MustCompile(`%[#.0]*(?:\[(\d)\])?(\pL)`).FindAllStringSubmatch(format, -1) {
		if index, err := strconv.Atoi(verb[1]); err == nil {
			next = index
		}
		used = append(used, fmt.Sprint(next, strings.ReplaceAll(verb[2], "w", "s")))
		next++
	}
	slices.Sort(used)
	return used
}

func TestEveryErrorHasItsJapanese(t *testing.T) {
	english := messages(t)
	for id, message := range english {
		if japanese, ok := causes[id]; !ok || !slices.Equal(arguments(message), arguments(japanese)) {
			t.Errorf("the causes_*.go files have %q for %q", japanese, message)
		}
	}
	for id := range causes {
		if english[id] == "" {
			t.Errorf("no error has the id %q", id)
		}
	}
}

func TestExplain(t *testing.T) {
	wrongKey := logic.Errorf("in.line", "line %d: %w", 3, logic.Errorf("key.unknown", "unknown key %q", "100%d"))
	for _, c := range []struct {
		err  error
		want string
	}{
		{wrongKey, `3行目：不明なキー "100%d" があります`},
		{logic.Errorf("file.cannot_read", "cannot read %s: %w", "a.toml", fs.ErrPermission), "a.toml を読めません：アクセスが許可されていません"},
		{errors.Join(logic.Errorf("file.is_folder", "it is a folder"), errors.New("odd")), "フォルダーです\n予期しないエラーです（odd）"},
		{fmt.Errorf("%w", wrongKey), `3行目：不明なキー "100%d" があります`},
	} {
		if got := Explain(Japanese, c.err); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
		if got := Explain(English, c.err); got != c.err.Error() {
			t.Errorf("English gives %q, want %q", got, c.err)
		}
	}
}
