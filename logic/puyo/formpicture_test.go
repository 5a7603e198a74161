package puyo

import (
	"strings"
	"testing"
)

func TestAFieldIsMadeIntoAFormOrRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct{ field, want string }{
		{"RB.... RRB...", "RB.... RRB..."},
		{"R..... O..... RRB..O", "R..... RRB..."},
		{"Y..... R..... RB.... RR....", "RB.... RR...."},
		{"RR..BB RR..BB", "it pops as it stands"},
		{"OOO...", "it has no coloured puyo"},
		{strings.Repeat("R..... B..... ", 6), "it is more than 11 rows high"},
	} {
		field, err := ParseRows(strings.Fields(c.field)...)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := FormPicture(field)
		got := strings.Join(picture.Rows(), " ")
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s gives %q, want %q", c.field, got, c.want)
		}
	}
}
