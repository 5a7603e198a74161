package drill

import (
	"testing"

	"rensa/logic"
)

func TestControlBeginsWhenTheCountdownEnds(t *testing.T) {
	s := &scene{Board: New(arcade(), logic.Start{Countdown: 180}), t: t}
	s.hold(down|stroke, 179)
	equal(t, "events", len(s.events.List), 0)
	equal(t, "air", s.Air().percent(), 100)
	s.play(logic.Pad{Held: down | stroke}, 1)
	s.emitted(logic.EventSpawn, 0)
	s.play(logic.Pad{Held: down | stroke}, 1)
	equal(t, "strokes", s.Status().Pieces, 1)
}

func TestCrushAndRespawn(t *testing.T) {
	s := newScene(t, arcade(), `
		YG.BY  Y...Y
		BYRGB  B...B
		GB@YG  G.@.G
		BYGRB  BYGRB`)
	s.settle()
	equal(t, "action", s.Digger().Action, Crushed)
	s.emitted(logic.EventLifeLost, 2)
	s.hold(left, 90)
	s.check()
	s.emitted(logic.EventSpawn, 0)
	equal(t, "score", s.Status().Score, 0)
	equal(t, "air", s.Air().percent(), 100)
	equal(t, "safe", s.Digger().Safe, Progress{90, 90})
}

func TestBlocksBreakOnASafeDigger(t *testing.T) {
	s := newScene(t, arcade(), `
		RR  ..
		@.  @R`)
	s.digger.safe = s.rules.SafeTicks
	s.settle()
	s.check()
	equal(t, "lives", s.Lives(), 3)
}

func TestAFallingCapsuleIsCollected(t *testing.T) {
	s := newScene(t, arcade(), `
		o  .
		@  @`)
	s.settle()
	s.check()
	s.emitted(logic.EventCapsule, 1)
	equal(t, "air, which is capped", s.Air().percent(), 99)
}

func TestAirRunsOut(t *testing.T) {
	s := newScene(t, arcade(), `@o .@`)
	s.idle(4800)
	equal(t, "danger at 20%", s.Status().Danger, false)
	s.idle(41)
	equal(t, "danger under 20%", s.Status().Danger, true)
	s.emitted(logic.EventAlarm, 0, 0)
	s.hold(right, 1)
	equal(t, "danger after a capsule", s.Status().Danger, false)
	s.idle(6000 + 1200 - 4842 - 1)
	s.emitted(logic.EventLifeLost)
	s.idle(1)
	equal(t, "action", s.Digger().Action, OutOfAir)
	s.idle(2*(90+6000) + 89)
	s.emitted(logic.EventLifeLost, 2, 1, 0)
	equal(t, "outcome", s.Status().Outcome, logic.Playing)
	s.idle(100)
	equal(t, "outcome", s.Status().Outcome, logic.Lost)
	s.emitted(logic.EventTopOut, 0)
}

func TestAirDrainsFasterByStage(t *testing.T) {
	for stage, want := range map[int32]int32{1: 90, 2: 89, 6: 85, 11: 80, 30: 80} {
		s := newScene(t, arcade(), `@ @`)
		s.stage = stage
		s.idle(600)
		equal(t, "air after 10 s", s.Air().percent(), want)
	}
}

func TestDrillingTheFloorClearsTheStageOnce(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		s := newScene(t, rules, `@ @`)
		s.hold(down|stroke, rules.ClearTicks)
		s.emitted(logic.EventStageClear, 1)
		equal(t, "action", s.Digger().Action, Cheer)
		equal(t, "stage", s.Stage(), 1)
		equal(t, "bonus", s.Status().Score, 990)
		s.idle(1)
		equal(t, "stage", s.Stage(), 2)
		equal(t, "place", s.Digger().At, Point{0, 0})
		equal(t, "depth", s.Depth(), 100)
		s.emitted(logic.EventSpawn, 0)
	})
}

func TestStages(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		random := logic.NewRand(1, logic.TerrainStream)
		for i, colours := range []int{4, 4, 3, 4, 2, 4, 4, 3, 4, 2, 4, 4} {
			var s shaft
			s.fill(&rules, int32(i+1), &random)
			count := census(&s)
			equal(t, "cells filled", count.sum(), 100*Columns)
			equal(t, "capsules", count[Capsule], map[int32]int{10: 10, 4: 23}[rules.CapsuleGap])
			for colour := Red; colour <= Yellow; colour++ {
				equal(t, "a colour is used", count[colour] > 0, int(colour) <= colours)
			}
			for p := range s.filled.points() {
				kind := s.at(p).kind
				if kind == XBlock && p.Y <= 5 || kind == Capsule && p.Y == 100 {
					t.Errorf("stage %d has %c at %v", i+1, letters[kind], p)
				}
			}
		}
	})
}

func TestClassicCapsulesAreCaged(t *testing.T) {
	b := New(classic(), logic.Start{Seed: 1})
	for y := 8; y < 100; y += 4 {
		capsules := 0
		for x := range Columns {
			if b.Cell(x, y).Kind != Capsule {
				continue
			}
			capsules++
			for _, side := range []Cell{b.Cell(x-1, y), b.Cell(x+1, y), b.Cell(x, y-1), b.Cell(x, y+1)} {
				equal(t, "X block or wall", side.Kind == XBlock || side.Kind == Floor, true)
			}
		}
		equal(t, "capsules in the row", capsules, 1)
	}
}

// Starting from zero shows that no value lacks a Param.
func TestParamsCarryEveryValue(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		var copied Rules
		for _, param := range rules.Params() {
			target, _ := logic.FindParam(copied.Params(), param.Key)
			if err := target.Set(param.Get()); err != nil {
				t.Errorf("%s: %v", param.Key, err)
			}
		}
		equal(t, "rules", copied, rules)
	})
}

func TestUnknownPreset(t *testing.T) {
	_, ok := Preset("tsu")
	equal(t, "found", ok, false)
}
