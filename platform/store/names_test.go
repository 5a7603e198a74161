package store

import (
	"os"
	"strings"
	"testing"
)

func TestAPlayersNameMayHaveItsAccentsApart(t *testing.T) {
	s := storeIn(t.TempDir())
	must(t, os.WriteFile(s.SettingsPath(), []byte(`p1_name = "`+strings.Repeat("か\u3099", 12)+`"`), 0o666))
	if name := loadSettings(t, s).Profiles[0].Name; name != strings.Repeat("が", 12) {
		t.Errorf("the name is %+q", name)
	}
}
