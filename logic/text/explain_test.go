package text

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"rensa/logic"
)

func TestExplain(t *testing.T) {
	wrongKey := logic.Errorf("in.line", "line %d: %w", 3, logic.Errorf("key.unknown", "unknown key %q", "100%d{line}"))
	folder := logic.Errorf("file.is_folder", "it is a folder")
	for _, c := range []struct {
		err  error
		want string
	}{
		{wrongKey, `3行目：不明なキー "100%d{line}" があります`},
		{fmt.Errorf("%w", wrongKey), `3行目：不明なキー "100%d{line}" があります`},
		{errors.Join(folder, errors.New("odd")), "フォルダーです\n予期しないエラーです（odd）"},
		{
			logic.Errorf("file.cannot_read", "cannot read %s: %w", "a.toml", fs.ErrPermission),
			"a.toml を読めません：アクセスが許可されていません",
		},
		{logic.Errorf("key.unknown_for_pad", "unknown key %q for %s", "jump", "Pad"), `Pad に不明なキー "jump" があります`},
		{logic.Errorf("file.damaged", "the file is damaged: %w", errors.New("odd")), "ファイルが壊れています"},
		{logic.Errorf("file.is_folder", "this English has been reworded"), "フォルダーです"},
		{logic.Errorf("no.such_id", "odd %d", 1), "予期しないエラーです（odd 1）"},
	} {
		if got := Explain(Japanese, c.err); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
		if got := Explain(English, c.err); got != c.err.Error() {
			t.Errorf("English gives %q, want %q", got, c.err)
		}
	}
}

func TestAnErrorWithoutATranslationIsInEnglish(t *testing.T) {
	french := written("fr", `error.in.line = "ligne {line} : {cause}"`)
	err := logic.Errorf("in.line", "line %d: %w", 3, logic.Errorf("key.unknown", "unknown key %q", "x"))
	if got := Explain(french, err); got != `ligne 3 : unknown key "x"` {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAScriptWithCapitalsBeginsASentenceWithOne(t *testing.T) {
	for language, want := range map[Language]string{English: "Été.", Japanese: "été。", written("fr", ""): "Été."} {
		if got := Sentence(language, "été"); got != want {
			t.Errorf("%s: got %q, want %q", language, got, want)
		}
	}
}
