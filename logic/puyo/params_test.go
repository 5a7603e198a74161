package puyo

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
)

// allowedValues returns a param's least and greatest values, and some between.
func allowedValues(param logic.Param) (allowed []logic.Value) {
	before := param.Get()
	candidates := []logic.Value{logic.Bool(false), logic.Bool(true)}
	for _, word := range strings.Fields("random pool product sum points cycle off gauge endless 2 2LJOB") {
		candidates = append(candidates, logic.Text(word), logic.List(logic.Text(word)))
	}
	for _, n := range []int64{-1, 0, 1, 3, 5, 30, 60, 72, 78, 100, 600, 999, 1000, 3600, 10_000, 100_000, 1<<31 - 1} {
		candidates = append(candidates, logic.Int(n), logic.List(logic.Int(n)))
	}
	candidates = append(candidates, logic.List(logic.Int(3), logic.Int(6)))
	for _, v := range candidates {
		if param.Set(v) == nil {
			allowed = append(allowed, v)
		}
	}
	return append(allowed, before)
}

func TestPresetsSurviveTheirParams(t *testing.T) {
	for _, name := range PresetNames() {
		preset, known := Preset(name)
		var copied Rules
		into := copied.Params()
		for i, param := range preset.Params() {
			if err := into[i].Set(param.Get()); err != nil {
				t.Errorf("%s: %s %v", name, param.Key, err)
			}
		}
		if !known || copied != preset {
			t.Errorf("%s came back as %+v", name, copied)
		}
	}
}

// A field without a param would be missing from rules files and from replays.
func TestEveryFieldOfTheRulesHasAParam(t *testing.T) {
	var rules Rules
	keys := map[string]bool{}
	for _, param := range rules.Params() {
		if keys[param.Key] || param.Help == "" {
			t.Errorf("%s is there twice, or has no help", param.Key)
		}
		keys[param.Key] = true
		values := allowedValues(param)
		if err := param.Set(values[len(values)-2]); err != nil {
			t.Fatal(err)
		}
	}
	rules.WhenFull = Sweep            // the mode sets it
	rules.LeastAttack = 1             // a handicap sets it
	rules.Fever.PopsLightLamps = true // a handicap sets it
	rules.Hurried = true              // a giant's trick sets it

	var visit func(name string, v reflect.Value)
	visit = func(name string, v reflect.Value) {
		if v.IsZero() {
			t.Errorf("no param sets %s", name)
		} else if v.Kind() == reflect.Struct {
			for i := range v.NumField() {
				visit(v.Type().Field(i).Name, v.Field(i))
			}
		}
	}
	visit("Rules", reflect.ValueOf(rules))
}

func TestAnyAllowedRulesPlaySafely(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := Classic()
		for _, param := range rules.Params() {
			values := allowedValues(param)
			extremes := []logic.Value{values[0], values[len(values)-2], values[len(values)-1]}
			if err := param.Set(rapid.SampledFrom(extremes).Draw(t, param.Key)); err != nil {
				t.Fatal(err)
			}
		}
		seed := rapid.Uint64().Draw(t, "seed")
		random := logic.NewRand(seed, logic.PlayerStream)
		b := New(rules, logic.Start{Seed: seed})
		field, _ := ParseRows(fiveLinks()...)
		b.SetField(field)
		b.next[0] = coloursOf("RP")
		for score := int64(0); b.phase != Over; score = b.status.Score {
			in := logic.Push(down | drop)
			if b.status.Pieces > 0 {
				in = logic.Push(logic.Buttons(random.Intn(256)))
			}
			b.Hear(FeverNews{Lamps: int8(random.Intn(2))}, nil)
			b.Step(in, 2, nil)
			if s := b.Status(); s.Score < score || s.Attack < 0 || s.Taken > 2 || s.Spilled > s.Taken || b.timer < 0 || b.ticks > 5_000_000 {
				t.Fatalf("tick %d: timer %d, %+v", b.ticks, b.timer, s)
			}
		}
	})
}
