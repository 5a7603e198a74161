package tetrobot_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

var rounds = flag.Int("rounds", 0, "play so many rounds of each pairing, as make check-strength does; 0 is a quick test")

const minute = 60 * logic.TicksPerSecond

func preset(tb testing.TB, name string) tetro.Rules {
	tb.Helper()
	rules, ok := tetro.Preset(name)
	if !ok {
		tb.Fatalf("no preset %q", name)
	}
	return rules
}

// steady is the modern rules, kept at one level.
func steady(tb testing.TB, level int32) tetro.Rules {
	tb.Helper()
	rules := preset(tb, "modern")
	rules.StartLevel, rules.LinesPerLevel = level, 0
	return rules
}

func customPiece(rows []string) logic.Value {
	picture := logic.List()
	for _, row := range rows {
		picture.List = append(picture.List, logic.Text(row))
	}
	return logic.Table(map[string]logic.Value{"name": logic.Text("piece"), "rows": picture, "colour": logic.Text("#808080")})
}

type solo struct {
	*tetro.Board
	cpu logic.Player
}

func newSolo(rules tetro.Rules, level int, seed uint64) solo {
	return solo{tetro.New(rules, logic.Start{Seed: seed}), tetrobot.New(level, logic.NewRand(seed, logic.PlayerStream))}
}

func (s solo) buttons() logic.Pad { return s.cpu.Buttons(logic.View{Own: s.Board}) }

func (s solo) tick() { s.Step(s.buttons(), 0, nil) }

// before reports whether the game goes on and has locked fewer than so many pieces.
func (s solo) before(pieces int32) bool {
	status := s.Status()
	return status.Outcome == logic.Playing && status.Pieces < pieces
}

func (s solo) survives(pieces int32) bool {
	for s.before(pieces) {
		s.tick()
	}
	return s.Status().Outcome != logic.Lost
}

func TestLevel4SurvivesAThousandPieces(t *testing.T) {
	for seed := range uint64(20) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := newSolo(steady(t, 1), 4, seed)
			for range 2 * minute {
				s.tick()
			}
			score := s.Status().Score
			t.Logf("%d points in two minutes", score)
			if score < 5000 {
				t.Error("want at least 5000")
			}
			if !s.survives(1000) {
				t.Errorf("lost after %d pieces", s.Status().Pieces)
			}
		})
	}
}

func TestPaceIsHuman(t *testing.T) {
	pieces := int32(max(80, *rounds*20))
	for i, want := range []float64{0.53, 0.92, 1.08, 1.16, 1.86} {
		s, attack := newSolo(steady(t, 1), i+1, 1), int32(0)
		for s.before(pieces) {
			s.tick()
			attack += s.Status().Attack
		}
		pace := float64(s.Status().Pieces) * logic.TicksPerSecond / float64(s.Ticks())
		t.Logf("level %d: %.2f pieces a second, %d lines sent a minute", i+1, pace, attack*minute/s.Ticks())
		if pace < want*0.9 || pace > want*1.1 {
			t.Errorf("level %d: want about %.2f pieces a second", i+1, want)
		}
	}
}

func TestLevel5BuildsTSpinsAndKeepsBackToBack(t *testing.T) {
	s := newSolo(steady(t, 1), 5, 1)
	var doubles, backToBack, attack int32
	for s.before(150) {
		s.tick()
		if c := s.LastClear(); c.Age == 0 {
			attack += c.Attack
			if c.Spin == tetro.FullSpin && c.Lines == 2 {
				doubles++
			}
			if c.BackToBack {
				backToBack++
			}
		}
	}
	if doubles < 12 || backToBack < 12 || attack < 90 {
		t.Errorf("150 pieces made %d T-spin doubles, %d clears back-to-back and %d lines of attack", doubles, backToBack, attack)
	}
}

func TestPlaysUnderAnyRules(t *testing.T) {
	custom := logic.List()
	for _, rows := range [][]string{{"#####"}, {"#"}, {"#.", "##"}, {"###", "##."}} {
		custom.List = append(custom.List, customPiece(rows))
	}
	changes := []struct {
		preset, key string
		value       logic.Value
	}{
		{"modern", "start_level", logic.Int(20)},
		{"modern", "previews", logic.Int(0)},
		{"modern", "hold", logic.Bool(false)},
		{"modern", "lock_resets", logic.Int(1)},
		{"modern", "drop_guard", logic.Int(30)},
		{"modern", "soft_drop", logic.Int(30)},
		{"modern", "pieces", custom},
		{"classic", "pieces", custom},
		{"classic", "gravity", logic.List(logic.Int(30_000))},
	}
	variants := map[string]tetro.Rules{}
	for _, name := range tetro.PresetNames() {
		variants[name] = preset(t, name)
	}
	for _, change := range changes {
		rules := preset(t, change.preset)
		param, _ := logic.FindParam(rules.Params(), change.key)
		if err := param.Set(change.value); err != nil {
			t.Fatal(err)
		}
		variants[change.preset+" with other "+change.key] = rules
	}
	for name, rules := range variants {
		if s := newSolo(rules, 4, 3); !s.survives(100) || s.Lines() < 25 {
			t.Errorf("%s: %d pieces, %d lines", name, s.Status().Pieces, s.Lines())
		}
	}
}

// The CPU presses nothing when it finds that a route went wrong, so a pause after
// its first press that is longer than its interval would betray a wrong simulation.
func TestRoutesHoldAtAnyGravity(t *testing.T) {
	const pressTicks = 6
	for _, rules := range []tetro.Rules{steady(t, 1), steady(t, 13), steady(t, 20), preset(t, "classic-expert")} {
		s, idle, started := newSolo(rules, 4, 2), 0, false
		for s.before(150) {
			pad := s.buttons()
			idle++
			if pad.Active() != 0 {
				idle, started = 0, true
			}
			if started && idle >= pressTicks {
				t.Fatalf("level %d: piece %d left its route", s.Level(), s.Status().Pieces)
			}
			s.Step(pad, 0, nil)
			started = started && s.Phase() == tetro.Falling
		}
	}
}

func TestKeepsPlayingUnderHostileRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, _ := tetro.Preset(rapid.SampledFrom(tetro.PresetNames()).Draw(t, "preset"))
		row := rapid.StringMatching(`[#.]{4}#|#[#.]{4}`)
		pieces := rapid.SliceOfN(rapid.Map(rapid.SliceOfN(row, 1, tetro.MaxBox), customPiece), 1, 3).Draw(t, "pieces")
		for _, param := range rules.Params() {
			value := logic.Int(rapid.SampledFrom([]int64{-1, 0, 1, 6, 20}).Draw(t, param.Key))
			if param.Key == "pieces" {
				value = logic.List(pieces...)
			}
			_ = param.Set(value) // a value that is refused leaves the preset's
		}
		s := newSolo(rules, rapid.IntRange(0, 6).Draw(t, "level"), 1)
		for s.before(6) {
			s.Step(s.buttons(), 1, nil)
			if s.Ticks() > minute {
				t.Fatalf("only %d pieces in a minute", s.Status().Pieces)
			}
		}
	})
}

func TestRecoversFromLostPresses(t *testing.T) {
	s, lose := newSolo(steady(t, 1), 4, 1), logic.NewRand(1, logic.DecorationStream)
	for s.before(100) {
		pad := s.buttons()
		if lose.Chance(20) {
			pad = logic.Pad{}
		}
		s.Step(pad, 0, nil)
	}
	if s.Lines() < 30 {
		t.Errorf("%d lines from %d pieces", s.Lines(), s.Status().Pieces)
	}
}

// Two games that look the same must get the same buttons, whatever is to come.
func TestCannotSeePastThePreviews(t *testing.T) {
	rules := preset(t, "classic")
	firstButtons := map[tetro.VisibleState][]logic.Pad{}
	compared := 0
	for seed := range uint64(40) {
		s := solo{tetro.New(rules, logic.Start{Seed: seed}), tetrobot.New(5, logic.Rand{})}
		s.tick()
		state := s.Visible()
		var pads []logic.Pad
		for s.before(1) && s.Visible().CanHold {
			pads = append(pads, s.buttons())
			s.Step(pads[len(pads)-1], 0, nil)
		}
		if earlier, ok := firstButtons[state]; ok {
			compared++
			if !slices.Equal(earlier, pads) {
				t.Errorf("seed %d: the same sight got other buttons", seed)
			}
		}
		firstButtons[state] = pads
	}
	if compared == 0 {
		t.Fatal("no two games began alike")
	}
}

func TestIgnoresOtherGames(t *testing.T) {
	rules, _ := puyo.Preset(puyo.PresetNames()[0])
	other := puyo.New(rules, logic.Start{})
	if pad := tetrobot.New(3, logic.Rand{}).Buttons(logic.View{Own: other}); pad != (logic.Pad{}) {
		t.Errorf("pressed %v on a Puyo board", pad)
	}
	alone, rivalled := newSolo(steady(t, 1), 3, 1), newSolo(steady(t, 1), 3, 1)
	for range 600 {
		alone.tick()
		rivalled.Step(rivalled.cpu.Buttons(logic.View{Own: rivalled.Board, Rival: other}), 0, nil)
	}
	if *alone.Board != *rivalled.Board {
		t.Error("a Puyo rival changed the play")
	}
}

func TestAllocatesNothing(t *testing.T) {
	s := newSolo(steady(t, 1), 5, 1)
	allocations := allocs.In(func() {
		for range 600 {
			s.tick()
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations in ten seconds of play", allocations)
	}
}

// BenchmarkWorstTick plays one game, with some garbage, again and again and keeps
// each tick's best time, which leaves out what other programs took from it.
func BenchmarkWorstTick(b *testing.B) {
	for level := 1; level <= 5; level++ {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			best := slices.Repeat([]time.Duration{time.Hour}, 5*minute)
			for b.Loop() {
				s := newSolo(preset(b, "modern"), level, 1)
				for i := range best {
					start := time.Now()
					pad := s.buttons()
					best[i] = min(best[i], time.Since(start))
					s.Step(pad, max(0, s.Status().Pieces%16-13), nil)
				}
			}
			b.ReportMetric(float64(slices.Max(best).Microseconds()), "µs/worst-tick")
		})
	}
}

// passed is a deadline that has always passed.
type passed struct{}

func (passed) Passed() bool { return true }

func TestShortOfTimeItLooksLessFarAndStillPlays(t *testing.T) {
	late, calm := newSolo(steady(t, 1), 5, 1), newSolo(steady(t, 1), 5, 1)
	for late.before(200) {
		late.Step(late.cpu.Buttons(logic.View{Own: late.Board, Deadline: passed{}}), 0, nil)
	}
	if !late.survives(200) || !calm.survives(200) || late.Status().Score >= calm.Status().Score {
		t.Errorf("in a hurry %+v, and at leisure %+v", late.Status(), calm.Status())
	}
}
