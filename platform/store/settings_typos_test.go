package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic/input"
	"rensa/logic/nat"
	"rensa/logic/settings"
)

func TestATypoCostsOnlyItsOwnLine(t *testing.T) {
	typos := []string{
		"p1_name = Mika", `p1_name = "Mika`, `p1_name = """Mika`, "p1_name = “Mika”", `p1_name "Mika"`, `p1_name = "Mika" "Aki"`,
		"p1_name =", "= 3", `keys1_left = ["A"`, `keys1_left = ["A",`, "keys1_left = {", "[players", "Mika's settings", "　",
		"x = [{a = 1, A = 2}]", `version = "one"`, "version = 1.",
	}
	for name, save := range editors() {
		for _, typo := range typos {
			t.Run(name+"/"+typo, func(t *testing.T) {
				s := newStore(t)
				text := "stun_server = \"\"\n\n" + typo + "\n# a comment\nfx_level = 2\n"
				put(t, s.SettingsPath(), save(text))
				prefs := loadSettings(t, s, "line 3: ")
				want := settings.Default()
				want.Servers.STUN = ""
				want.Sound.FX = 2
				wantSettings(t, &prefs, &want)

				prefs.Sound.FX = 3
				prefs.Sound.On = false
				must(t, s.SaveSettings(&prefs))
				wantContents(t, s.SettingsPath(), save(strings.Replace(text, "fx_level = 2", "fx_level = 3\nsound = false", 1)))
			})
		}
	}
}

func TestATypoInOnePadsRowCostsOnlyThatPad(t *testing.T) {
	for _, row := range []string{`{ model = b },`, `{ model = "b" }`, `{ model = "b",`, `model: "b" },`, `{ model = "b", Model = "b" },`} {
		t.Run(row, func(t *testing.T) {
			s := newStore(t)
			put(t, s.SettingsPath(), "pads = [\n  { model = \"a\" },\n  "+row+"\n  { model = \"c\" },\n]\nfx_level = 2\n")
			prefs := loadSettings(t, s, "line 3: ")
			want := settings.Default()
			want.Sound.FX = 2
			want.Bindings.Pads["a"] = input.DefaultPadLayout(false)
			want.Bindings.Pads["c"] = input.DefaultPadLayout(false)
			wantSettings(t, &prefs, &want)

			delete(prefs.Bindings.Pads, "a")
			must(t, s.SaveSettings(&prefs))
			wantContents(t, s.SettingsPath(), "pads = [\n  { model = \"c\" },\n]\n# "+row+"\nfx_level = 2\n")
		})
	}
}

// slips returns a line with each character in turn left out, doubled, replaced, and swapped with the next.
func slips(line string) []string {
	var found []string
	for i := range len(line) {
		before, letter, after := line[:i], line[i:i+1], line[i+1:]
		found = append(found, before+after, before+letter+letter+after, before+"x"+after)
		if after != "" {
			found = append(found, before+after[:1]+letter+after[1:])
		}
	}
	return found
}

func TestNoSlipUndoesAnOptOut(t *testing.T) {
	defaults := settings.Default()
	lines := slices.Concat(slips(`stun_server = ""`), slips(`stun_server = "none"`),
		[]string{"stun_server = none", "stun_server = false", "stun = false", "[online]\nstun_server = ''", "[[pads]]\nmodel = 'a'\nstun_server = ''"})
	s := newStore(t)
	for _, line := range lines {
		for _, above := range []string{"", formatSettings(&defaults)} {
			put(t, s.SettingsPath(), above+line+"\n")
			prefs, _ := s.LoadSettings()
			if prefs.Servers.STUN == nat.DefaultSTUN {
				t.Errorf("%q leaves the default server on", line)
			}
		}
	}
}

func TestWhichServersTheSettingsName(t *testing.T) {
	const both = "stun_server = 'mine'\nturn_server = 'me:word@mine'\n"
	for text, want := range map[string]nat.Servers{
		"":                            {STUN: nat.DefaultSTUN},
		"p1_name = Mika":              {STUN: nat.DefaultSTUN},
		"keys1_half_turn = [Q]":       {STUN: nat.DefaultSTUN},
		"stun_server = ' None '":      {},
		both:                          {STUN: "mine", TURN: "me:word@mine"},
		both + "p1_name = Mika":       {STUN: "mine", TURN: "me:word@mine"},
		both + "turn_server = 'none'": {STUN: "mine"},
		both + "turn_server = none":   {STUN: "mine"},
		both + "stun_server = 'a b'":  {TURN: "me:word@mine"},
		both + "turn_sever = ''":      {},
		"version = 2":                 {},
		"p1_name = '\x82\xea'":        {},
		strings.Repeat("prose\n", 99): {},
	} {
		s := newStore(t)
		put(t, s.SettingsPath(), text)
		prefs, _ := s.LoadSettings()
		if prefs.Servers != want {
			t.Errorf("%.80q names %v, want %v", text, prefs.Servers, want)
		}
	}
}

func TestNoProblemQuotesAPassword(t *testing.T) {
	s := newStore(t)
	lines := append(slips(`turn_server = "me:ЖЖЖ@relay"`), `turn_server = "me:a"ЖЖ@relay"`, `"turn_server = me:ЖЖЖ@relay" = 1`, `stun_server = "me:ЖЖЖ@relay"`)
	for _, line := range lines {
		put(t, s.SettingsPath(), line)
		_, problems := s.LoadSettings()
		if said := fmt.Sprint(problems); strings.ContainsAny(said, "Жж") {
			t.Errorf("%s gives %s", line, said)
		}
	}
}
