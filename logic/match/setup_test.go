package match_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

func TestCheckNamesWhatCannotBePlayed(t *testing.T) {
	for cause, spoil := range map[string]func(*match.Setup){
		"seats, not 1":                     func(s *match.Setup) { s.Count = 1 },
		"seats, not 5":                     func(s *match.Setup) { s.Count = 5 },
		"first to 1 to 99 rounds, not 0":   func(s *match.Setup) { s.FirstTo = 0 },
		"first to 1 to 99 rounds, not 100": func(s *match.Setup) { s.FirstTo = 100 },
		"0 to 8 rows of garbage, not 9":    func(s *match.Setup) { s.Seats[1].GarbageRows = 9 },
		"0 to 8 rows of garbage, not -1":   func(s *match.Setup) { s.Seats[0].GarbageRows = -1 },
		"goes from 1 to 5, not 7":          func(s *match.Setup) { s.Seats[0].Dial = 7 },
		"cannot face another game":         func(s *match.Setup) { s.Seats[1].Rules.Game = match.Drill },
		"a fumen is for tetro only":        func(s *match.Setup) { *s = *versus("puyo:tsu"); s.Stack.Queue = "T" },
		"training is for puyo and tetro":   func(s *match.Setup) { s.Mode, s.Seats[0].Rules = match.Training, match.Drill.DefaultRules(match.Solo) },
		"a starting field is for puyo":     func(s *match.Setup) { s.Field.Drop(0, puyo.Red) },
	} {
		setup := versus("tetro:modern")
		if err := setup.Check(); err != nil {
			t.Fatal(err)
		}
		spoil(setup)
		wantError(t, setup.Check(), cause)
	}
}

func TestNames(t *testing.T) {
	for level := 1; level <= match.CPULevels; level++ {
		who, err := match.ParseWho(match.CPU(level).String())
		if err != nil || who.Level() != level {
			t.Errorf("level %d came back as %v: %v", level, who, err)
		}
	}
	wantEqual(t, "a random player's level", match.Random.Level(), 0)
	wantEqual(t, "game", must(match.ParseGame(" Tetro ")), match.Tetro)
	wantEqual(t, "preset", must(match.Preset(match.Puyo, "TSU")).Name, "tsu")
	wantEqual(t, "default for versus", match.Puyo.DefaultRules(match.Versus).Name, "classic")
	wantEqual(t, "default for solo", match.Puyo.DefaultRules(match.Solo).Name, "solo")
	wantEqual(t, "default for Blocks", match.Tetro.DefaultRules(match.Solo).Name, "modern")

	_, err := match.ParseWho("cpu:6")
	wantError(t, err, `unknown player "cpu:6": use human, idle, random, cpu:1`)
	_, err = match.ParseMode("duel")
	wantError(t, err, `unknown mode "duel": use versus, solo, training`)
	_, err = match.Preset(match.Puyo, "frenzy")
	wantError(t, err, `puyo has no preset "frenzy": it has classic, tsu, fever, nonstop, solo, endless`)
}

func TestSetNamesTheKeyAndItsRange(t *testing.T) {
	rules := must(match.Preset(match.Puyo, "classic"))
	wantError(t, rules.Set("Colours", logic.Int(6)), "colours: must be a whole number from 3 to 5")
	wantError(t, rules.Set("colors", logic.Int(4)), `unknown key "colors": puyo rules have colours, `)
	if err := rules.Set("repeat_delay", logic.Int(4)); err != nil || rules.Traits().Repeat.Delay != 4 {
		t.Errorf("the delay is %d: %v", rules.Traits().Repeat.Delay, err)
	}
}

func TestHandicapsAreBySeat(t *testing.T) {
	setup := versus("puyo:classic")
	setup.Seats[0].GarbageRows, setup.Seats[1].Rules.Puyo.Colours = 2, 3
	r := newRig(t, setup)
	wantEqual(t, "P1's garbage", r.state(0).Field.Holding(puyo.Garbage), puyo.Rows(2))
	wantEqual(t, "P2's field", r.state(1).Field, puyo.Field{})
	var highest [2]puyo.Cell
	for range 20 {
		for seat := range highest {
			r.setField(seat)
			highest[seat] = max(highest[seat], r.state(seat).Next[0][0])
		}
		r.until(logic.EventSpawn, 0, down, down)
	}
	wantEqual(t, "last colours", highest, [2]puyo.Cell{puyo.Purple, puyo.Blue})
}

func TestStartingFieldSettlesOnTopOfAHandicap(t *testing.T) {
	setup := versus("puyo:classic")
	setup.Field = must(puyo.ParseRows("R.....", ".G...."))
	setup.Seats[1].GarbageRows = 1
	r := newRig(t, setup)
	wantEqual(t, "P1's field", r.state(0).Field, must(puyo.ParseRows("RG....")))
	wantEqual(t, "P2's field", r.state(1).Field, must(puyo.ParseRows("RG....", "OOOOOO")))
}
