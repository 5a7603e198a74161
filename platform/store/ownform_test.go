package store

import (
	"strings"
	"testing"

	"rensa/logic/settings"
)

// withOwnForm is a frozen user folder in which training shows the player's own ghosts, mirrored.
const withOwnForm = "testdata/own-form"

func TestStoredOwnGhostsOpen(t *testing.T) {
	choice := loadSettings(t, storeIn(withOwnForm)).Training
	rows := strings.Join(choice.OwnPicture.Rows(), " ")
	if choice.Form != settings.OwnForm || !choice.Mirrored || rows != "...R.. RBGYRR RRBGYR BBGGYY" {
		t.Errorf("the form is %d, mirrored is %t, and the picture is %q", choice.Form, choice.Mirrored, rows)
	}
}

func TestOwnGhostsThatCannotBeBuiltAreNamedAndLeftOut(t *testing.T) {
	for value, problem := range map[string]string{
		`7`:               "rows of letters",
		`"RRX..."`:        "unknown letter",
		`"RR"`:            "2 cells wide",
		`"RR..BB RR..BB"`: "pops as it stands",
	} {
		s := newStore(t)
		put(t, s.SettingsPath(), "version = 1\ntraining_own_form = "+value+"\n")
		if choice := loadSettings(t, s, problem).Training; choice.OwnPicture.Filled().Any() {
			t.Errorf("%s is read as %v", value, choice.OwnPicture.Rows())
		}
	}
}
