package notation

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic/puyo"
)

// stack is n copies of a row.
func stack(n int, row string) []string { return slices.Repeat([]string{row}, n) }

func wantRows(t *testing.T, f puyo.Field, rows ...string) {
	t.Helper()
	if got := f.Rows(); !slices.Equal(got, rows) {
		t.Errorf("the field is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(rows, "\n"))
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
