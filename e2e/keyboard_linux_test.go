package e2e

import (
	"encoding/json"
	"runtime"
	"slices"
	"strings"
	"testing"

	"rensa/logic/input"
	"rensa/platform"
)

// verify checks a recording, and returns each seat's wins in it.
func (s *sofa) verify(replay string) [2]int {
	s.t.Helper()
	var verdict struct {
		OK   bool
		Wins [2]int
	}
	must(s.t, json.Unmarshal([]byte(s.rensa(0, "replay --verify --json "+replay).stdout), &verdict))
	if !verdict.OK {
		s.t.Errorf("%s does not agree with its recording", replay)
	}
	return verdict.Wins
}

func TestTwoPeoplePlayAMatchOnOneKeyboard(t *testing.T) {
	scenario(t, func(t *testing.T, s *sofa) {
		s.useOpenGL()
		g := s.play("--first-to 1 --record match.replay")
		g.eachPiece(1, s.chord(keyA, keyRight), "1 move -1", "2 move 1")
		g.eachPiece(1, s.chord(keyD, keyLeft), "1 move 1", "2 move -1")
		g.eachPiece(1, s.chord(keyW, keySlash), "1 rotate 1", "2 rotate -1")
		g.eachPiece(1, s.chord(keyQ, keyUp), "1 rotate -1", "2 rotate 1")
		g.eachPiece(1, s.chord(keyS, keyDown), "1 soft_drop", "2 soft_drop")
		g.stackUp(1, s.keys(keySpace), "2 round_end", "2 match_end")

		g.after(s.keys(keyEnter), "0 countdown 3")
		g.quit()
		if wins := s.verify("match.replay"); wins != [2]int{0, 1} {
			t.Errorf("the recording has the wins %v, want P2's one", wins)
		}
	})
}

func TestAMatchIsTwoPressesFromTheTitle(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g := s.launch(plainBuild, "")
		s.onWindow("windowfocus --sync")
		g.after(s.keys(keyEnter, keyEnter), "1 spawn", "2 spawn")
		g.eachPiece(2, s.keys(keyShiftR), "2 hard_drop")
	})
}

func TestASwiftSprintWithOwnHandling(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		s.write("settings.toml", "p1_blocks_handling = true\np1_blocks_repeat_every = 0\np1_blocks_soft_drop = 0\np1_blocks_drop_guard = 0\n")
		g, look := s.play("--mode solo --game tetro --rules swift-sprint --field v115@RhA8JeI8JeAgH --record sprint.replay"), s.camera("sprint")
		g.after(s.keys(keyF), "1 rotate 2")
		g.after(func() { s.xdotool("keydown " + keyD) }, "1 move 1", "1 move 1")
		look()
		s.xdotool("keyup " + keyD)
		g.after(s.keys(keySpace), "1 lock", "1 spawn")
		g.after(s.keys(keyR), "0 countdown 1", "1 spawn")
		g.after(s.keys(keySpace), "1 lock")
		g.quit()
		s.verify("sprint.replay")
	})
}

func TestPauseRestartAndMute(t *testing.T) {
	scenario(t, func(t *testing.T, s *sofa) {
		g := s.play("")
		for _, key := range []string{keyP, keyEscape} {
			g.pause(s.keys(key))
			if events := g.after(s.keys(keyA, keyRight, key), "0 resume"); len(events) != 1 {
				t.Errorf("during the pause: %q", events)
			}
		}

		g.pause(s.keys(keyR))
		g.after(s.keys(keyEscape), "0 resume")
		if events := g.eachPiece(1, s.keys(keyD), "1 move 1"); count(events, "0 countdown") > 0 {
			t.Error("one press of R restarted the match")
		}
		g.pause(s.keys(keyR))
		g.after(s.keys(keyR), "0 countdown 3")

		for _, want := range []string{"sound = false", "sound = true"} {
			s.keys(keyM)()
			g.waitFor(want, func() bool { return s.has("settings.toml", want) })
		}
	})
}

func TestKeysKeepTheirPlacesInOtherLayouts(t *testing.T) {
	need(t, "setxkbmap")
	for _, layout := range []string{"fr", "jp", "ru"} {
		t.Run(layout, func(t *testing.T) {
			scenario(t, func(_ *testing.T, s *sofa) {
				s.run("setxkbmap", layout)
				g := s.play("")
				g.eachPiece(1, s.keys(keyA, keyQ, keySlash), "1 move -1", "1 rotate -1", "2 rotate -1")
				g.eachPiece(1, s.keys(keyD, keyW, keyPeriod), "1 move 1", "1 rotate 1", "2 hard_drop")
				g.pause(s.keys(keyP))
			})
		})
	}
}

func TestKeysAreLabelledByTheLayout(t *testing.T) {
	need(t, "setxkbmap")
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	screen := newDisplay(t)
	t.Setenv("DISPLAY", screen.name)
	t.Setenv("SDL_VIDEODRIVER", "x11")
	t.Setenv("SDL_RENDER_DRIVER", "software")
	t.Setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
	for layout, want := range map[string][]string{
		"us": {"Q", "W", "'", "/"},
		"fr": {"A", "Z", "ù", "!"},
		"jp": {"Q", "W", ":", "/"},
		"ru": {"", "", "", "."}, // these keyboards have the US letters printed on them too
	} {
		screen.run("setxkbmap", layout)
		desktop, err := platform.Open(platform.Config{})
		must(t, err)
		var got []string
		for _, key := range []string{"Q", "W", "Apostrophe", "Slash"} {
			got = append(got, desktop.KeyLabel(input.KeyNamed(key)))
		}
		desktop.Close()
		// SDL3, under sdl2-compat, gives those letters itself.
		if !slices.Equal(got, want) && (layout != "ru" || strings.Join(got, "") != "QW'/") {
			t.Errorf("%s has the labels %q, want %q", layout, got, want)
		}
	}
}

func TestAGameOfBlocks(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g := s.play("--mode solo --game tetro --rules modern --record blocks.replay")
		// Someone who plays alone has both halves of the keyboard, and Z, X and C.
		// One at a time: on a busy machine two opposites fall into one tick, and the next piece is 20 s away.
		g.eachPiece(1, s.keys(keyA), "1 move -1")
		g.eachPiece(1, s.keys(keyRight), "1 move 1")
		g.eachPiece(1, s.keys(keyX), "1 rotate 1")
		g.eachPiece(1, s.keys(keyZ), "1 rotate -1")
		g.eachPiece(1, s.keys(keyC), "1 hold")
		g.eachPiece(1, s.keys(keySpace), "1 hard_drop")
		g.see("1 spawn")
		g.eachPiece(1, s.keys(keyE), "1 hold")
		g.stackUp(1, s.keys(keyPeriod), "0 round_end")
		g.waitFor("a best score", func() bool { return s.has("scores.json", "modern") })
		g.quit()
		s.verify("blocks.replay")
	})
}

func TestAGameOfDrill(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		s.write("shallow.toml", "preset = 'classic'\nstages = 1\nstage_rows = 10\nx_percent = [0]\ncage_sides = [0]\n")
		g := s.play("--mode solo --game drill --rules shallow.toml --record drill.replay")
		g.after(s.keys(keyLeft), "1 step")
		s.xdotool("keydown " + keyS)
		g.see("1 drill", "1 stage_clear", "1 round_end")
		g.waitFor("a best score", func() bool { return s.has("scores.json", "shallow.toml") })
		g.quit()
		s.verify("drill.replay")
	})
}
