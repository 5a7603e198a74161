package store

import (
	"os"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/settings"
)

func TestFirstSaveWritesEverySettingWithItsHelp(t *testing.T) {
	s := newStore(t)
	prefs := loadSettings(t, s)
	prefs.Profiles[0].Name = `"れ\ん'さ#`
	prefs.Bindings.Pads["stick"] = input.DefaultPadLayout(false)
	must(t, s.SaveSettings(&prefs))

	loaded := loadSettings(t, s)
	wantSettings(t, &loaded, &prefs)
	text := contents(t, s.SettingsPath())
	for _, line := range []string{"\nversion = 1\n", "\n# Sound\n", "\nmusic_level = 25  # 0 to 100\n"} {
		if !strings.Contains(text, line) {
			t.Errorf("the file lacks %q", line)
		}
	}
	wantFiles(t, s.Dir(), "settings.toml")
}

func TestSaveChangesOnlyTheChangedValues(t *testing.T) {
	const before = `# 音量 is mine
Music_Level   =   40 # loud enough
effects_level = 900
favourite = { fruit = "pear" }
keys1_left = [
  "J",
]
"THEME" = 'light'

# Notes
[notes]
sound = "off"
`
	const after = `# 音量 is mine
Music_Level   =   7 # loud enough
effects_level = 900
favourite = { fruit = "pear" }
keys1_left = ["K"]
"THEME" = 'light'
sound = false

# Notes
[notes]
sound = "off"
`
	for name, save := range editors() {
		t.Run(name, func(t *testing.T) {
			s := newStore(t)
			put(t, s.SettingsPath(), save(before))
			prefs := loadSettings(t, s, "line 3: effects_level: must be a whole number from 0 to 100",
				`line 4: unknown key "favourite"`, `line 11: unknown key "notes"`)
			want := settings.Default()
			want.Sound.Music, want.Look.Theme = 40, appearance.LightTheme
			*want.Bindings.Keys[0].For(logic.Left) = input.Binding{input.KeyNamed("J")}
			wantSettings(t, &prefs, &want)

			prefs.Sound.Music, prefs.Sound.On = 7, false
			prefs.Bindings.Keys[0].For(logic.Left)[0] = input.KeyNamed("K")
			must(t, s.SaveSettings(&prefs))
			wantContents(t, s.SettingsPath(), save(after))
		})
	}
}

func TestSaveFindsAPlaceForTheValue(t *testing.T) {
	for before, after := range map[string]string{
		"sound = true":                 "sound = true\nfx_level = 3\n",
		"# only a comment":             "# only a comment\nfx_level = 3\n",
		"[a]\nfx_level = 1\n":          "fx_level = 3\n[a]\nfx_level = 1\n",
		"fx_level = 1.5 # half":        "fx_level = 3 # half",
		"fx_level = 1\nFx_Level = 2\n": "fx_level = 3\nFx_Level = 3\n",
		"[ fx_level ] # c\nx = 1\n":    "fx_level = 3\n# c\n\n",
	} {
		s := newStore(t)
		put(t, s.SettingsPath(), before)
		prefs, _ := s.LoadSettings()
		prefs.Sound.FX = 3
		must(t, s.SaveSettings(&prefs))
		wantContents(t, s.SettingsPath(), after)
	}
}

func TestTheLaterOfTwoKeysCounts(t *testing.T) {
	s := newStore(t)
	put(t, s.SettingsPath(), "fx_level = 1\n\nFX_LEVEL = 2\n")
	if prefs := loadSettings(t, s, `line 3: "fx_level" is also given on line 1`); prefs.Sound.FX != 2 {
		t.Errorf("fx_level = %d, want 2", prefs.Sound.FX)
	}
}

func TestAnEditMadeDuringTheRunSurvives(t *testing.T) {
	s := newStore(t)
	put(t, s.SettingsPath(), "music_level = 1\nfx_level = 1\n")
	prefs := loadSettings(t, s)
	prefs.Sound.Music = 2
	must(t, s.SaveSettings(&prefs))
	put(t, s.SettingsPath(), "music_level = 99 # new\nfx_level = 1\n")
	prefs.Sound.FX = 2
	must(t, s.SaveSettings(&prefs))
	wantContents(t, s.SettingsPath(), "music_level = 99 # new\nfx_level = 2\n")
}

func TestUnreadableSettingsGiveDefaultsAndAreKept(t *testing.T) {
	for cause, file := range map[string]string{
		"line 2: the text is not Unicode":        "fx_level = 2\np1_name = \"\x82\xea\"\n",
		"binary":                                 "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"binary, not text":                       strings.Repeat("\x00", 64),
		"line 1: the file is from a newer Rensa": "version = 2\nfx_level = 2\n<new syntax>\n",
		"larger than the limit of 1 MB":          "fx_level = 2\n#" + strings.Repeat("x", megabyte),
	} {
		t.Run(cause, func(t *testing.T) {
			s := newStore(t)
			put(t, s.SettingsPath(), file)
			prefs, defaults := loadSettings(t, s, cause), settings.Default()
			defaults.Servers.STUN = ""
			wantSettings(t, &prefs, &defaults)

			_, problems := s.LoadSettings()
			prefs.Sound.FX = 5
			wantError(t, s.SaveSettings(&prefs), problems[0].Error())
			wantContents(t, s.SettingsPath(), file)
		})
	}
}

func TestAFolderInPlaceOfTheSettingsIsReported(t *testing.T) {
	s := newStore(t)
	must(t, os.MkdirAll(s.SettingsPath(), 0o777))
	loadSettings(t, s, "not an ordinary file")
}

func TestProblemsAreCapped(t *testing.T) {
	s := newStore(t)
	put(t, s.SettingsPath(), strings.Repeat("nonsense = 1\n", 1000))
	_, problems := s.LoadSettings()
	if len(problems) != maxProblems+1 {
		t.Fatalf("%d problems, want %d", len(problems), maxProblems+1)
	}
	wantError(t, problems[maxProblems], "980 more")
}

func TestEachPadBindingIsAValueOfItsOwn(t *testing.T) {
	s := newStore(t)
	put(t, s.SettingsPath(), `pads = [{ Model = "a", HOLD = "north", left = ["nrth"], "my note" = 1.5 }, { model = "b" }, { up = [] }]`)
	prefs := loadSettings(t, s, `left of a: "nrth"`, `unknown key "my note" for a`, "each with a model")
	layout := input.DefaultPadLayout(false)
	*layout.For(logic.Hold) = input.Binding{{Kind: input.PadButton, Code: input.PadNorth}}
	if len(prefs.Bindings.Pads) != 2 || prefs.Bindings.Pads["a"] != layout {
		t.Fatalf("pads = %v, want a with only hold rebound, and b", prefs.Bindings.Pads)
	}

	*layout.For(logic.HardDrop) = input.Binding{}
	prefs.Bindings.Pads["a"] = layout
	delete(prefs.Bindings.Pads, "b")
	must(t, s.SaveSettings(&prefs))
	wantContents(t, s.SettingsPath(), `pads = [
  { "my note" = 1.5, hold = "north", model = "a", hard_drop = [], left = ["nrth"] },
  { up = [] },
]`)
}

func TestPadsUnderHeadersAreReadAndSaved(t *testing.T) {
	s := newStore(t)
	put(t, s.SettingsPath(), "[[Pads]] # mine\nmodel = \"a\"\n[[pads]]\nmodel = \"b\"\n")
	prefs := loadSettings(t, s)
	delete(prefs.Bindings.Pads, "a")
	must(t, s.SaveSettings(&prefs))
	wantContents(t, s.SettingsPath(), "pads = [\n  { model = \"b\" },\n]\n# mine\n\n\n\n")
}

func TestCommentsAmongThePadsAreKept(t *testing.T) {
	const before = `pads = [ # ours
  # Mika's "stick"
  { model = "a" }, # the old one
  { model = b }, # mend this
  { model = "c", w = "\"#1", x = '#2', y = """"#3"""", z = '''it's #4''' },
  #{ model = "d" },
] # the end`
	const after = `pads = [
  { model = "c", w = "\"#1", x = "#2", y = "\"#3\"", z = "it's #4" },
] # the end
# ours
# Mika's "stick"
# the old one
# { model = b }, # mend this
#{ model = "d" },
fx_level = 3
`
	for name, save := range editors() {
		t.Run(name, func(t *testing.T) {
			for _, ending := range []string{"", "\n"} {
				s := newStore(t)
				put(t, s.SettingsPath(), save(before+ending))
				prefs, _ := s.LoadSettings()
				delete(prefs.Bindings.Pads, "a")
				prefs.Sound.FX = 3
				must(t, s.SaveSettings(&prefs))
				wantContents(t, s.SettingsPath(), save(after))
			}
		})
	}
}

func TestCommentsInAValueUnderAHeaderAreKept(t *testing.T) {
	s := newStore(t)
	put(t, s.SettingsPath(), "[[pads]]\nmodel = \"a\"\nhold = [\n  \"north\", # easier\n]\n")
	prefs := loadSettings(t, s)
	delete(prefs.Bindings.Pads, "a")
	must(t, s.SaveSettings(&prefs))
	wantContents(t, s.SettingsPath(), "pads = []\n\n\n\n# easier\n")
}

// Whatever can be read can be saved: all settings read back, and no key is lost.
func FuzzSettings(f *testing.F) {
	defaults := settings.Default()
	changed, _ := storeIn(fixtures).LoadSettings()
	for _, seed := range []string{
		"", "fx_level = 0x3", "fx_level = 99999999999999999999", "a.b = 1979-05-27", "[sound]\nx = 1", "\"\" = \"\"\"\n\"\"\"",
		"pads = [1, [], {}]\n[[pads]]\nmodel = 'arcade-stick'\nleft = 1", "pads = 1\r[x]\r", "\xff\xfe#", "a = [[[", "a = 1\r\nb = 1\r", formatSettings(&defaults),
	} {
		f.Add([]byte(seed))
	}
	for _, save := range editors() {
		f.Add([]byte(save(formatSettings(&changed))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := parseSettings(data)
		if err != nil {
			return
		}
		if same, err := doc.patch(nil); err != nil || string(same) != string(data) {
			t.Fatalf("a patch of nothing gave %q, %v", same, err)
		}
		saved, err := doc.patch(new(Store).changedSettings(doc, &changed))
		must(t, err)
		again, err := parseSettings(saved)
		must(t, err)
		loaded := settings.Default()
		applySettings(again, &loaded)
		loaded.Servers = changed.Servers // A line that seems to be about a server turns it off.
		wantSettings(t, &loaded, &changed)
		for _, e := range doc.Entries {
			if _, found := again.Find(e.Key); !found {
				t.Errorf("%q was lost", e.Key)
			}
		}
	})
}

func TestAFileOfTwoSeatsLeavesTheOthersEmptyAndGainsOnlyWhatChanges(t *testing.T) {
	const released = "version = 1\np2_name = \"Bo\"\np2_player = \"cpu:3\"\n"
	s := newStore(t)
	put(t, s.SettingsPath(), released)
	prefs := loadSettings(t, s)
	want := settings.Default()
	want.Profiles[1].Name = "Bo"
	want.Versus.Friends[1] = match.CPU(3)
	wantSettings(t, &prefs, &want)

	prefs.Profiles[3].Name = "Ren"
	prefs.Versus.Teams[3] = match.Bolt
	must(t, s.SaveSettings(&prefs))
	wantContents(t, s.SettingsPath(), released+"p4_team = \"bolt\"\np4_name = \"Ren\"\n")
}
