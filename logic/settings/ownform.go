package settings

import (
	"strings"

	"rensa/logic"
	"rensa/logic/puyo"
)

// ownFormParam describes the setting that holds the player's own form, as rows of letters with spaces between them.
func ownFormParam(key string, picture *puyo.Field) logic.Param {
	get := func() logic.Value { return logic.Text(strings.Join(picture.Rows(), " ")) }
	set := func(v logic.Value) error {
		if v.Kind != logic.TextValue {
			return logic.Errorf("form.not_text", `must be rows of letters in quotes, such as "RB.... RRB..."`)
		}
		read, err := readOwnForm(v.Text)
		if err == nil {
			*picture = read
		}
		return err
	}
	return logic.Param{Key: key, Help: "rows of R G B Y P and dots, top first", Get: get, Set: set}
}

func readOwnForm(written string) (puyo.Field, error) {
	rows := strings.Fields(written)
	field, err := puyo.ParseRows(rows...)
	if err != nil || len(rows) == 0 {
		return field, err
	}
	return puyo.FormPicture(field)
}
