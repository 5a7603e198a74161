package drill

import (
	"testing"

	"rensa/logic"
)

const (
	left, right, up, down = logic.Left, logic.Right, logic.Up, logic.Down
	stroke                = logic.Clockwise
)

type taps = []logic.Buttons

func TestTaps(t *testing.T) {
	tests := []struct {
		name     string
		rules    Rules
		taps     taps
		score    int64
		pictures string
	}{
		{"a drill takes the whole group", arcade(), taps{right | stroke}, 40, `
			..RG  ....
			@RRR  @..G`},
		{"the drill keeps its aim, and both turns work it", arcade(), taps{left, logic.Anticlockwise}, 10, `
			R@G  .@G`},
		{"the digger falls into its hole", arcade(), taps{stroke}, 20, `
			@  .
			R  .
			R  @
			G  G`},
		{"the key for up and clockwise drills upward", arcade(), taps{up | stroke}, 20, `
			RR  ..
			@G  @G`},
		{"a d-pad's up only aims", arcade(), taps{up | logic.HardDrop}, 0, `
			RR  RR
			@G  @G`},
		{"hard drop by itself drills", arcade(), taps{up | logic.HardDrop, logic.HardDrop}, 20, `
			RR  ..
			@G  @G`},
		{"up does not fly", arcade(), taps{up}, 0, `
			.  .
			@  @`},
		{"the digger walks off a ledge", arcade(), taps{right}, 0, `
			@.  ..
			R.  R@`},
		{"walls stop the digger and the drill", arcade(), taps{left, stroke}, 0, `
			@  @`},
		{"each capsule is worth more than the last", arcade(), taps{right, right, right}, 600, `
			@ooo  ...@`},
		{"a drill leaves a capsule alone", arcade(), taps{right, logic.Clockwise}, 100, `
			@oo  .@o`},
		{"moving drills and steps in", classic(), taps{right}, 10, `
			..RG  ....
			@RRR  .@.G`},
		{"the buttons do not drill", classic(), taps{stroke, logic.HardDrop}, 0, `
			@  @
			R  R`},
		{"up flies and the digger stays there", classic(), taps{up}, 0, `
			.  @
			@  .`},
		{"up never drills", classic(), taps{up | stroke}, 0, `
			RR  RR
			@G  @G`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := newScene(t, test.rules, test.pictures)
			s.tap(test.taps...)
			s.settle()
			s.check()
			equal(t, "score", s.Status().Score, test.score)
		})
	}
}

func TestHoldingKeepsDrillingAndWalking(t *testing.T) {
	for _, button := range []logic.Buttons{stroke, logic.HardDrop} {
		s := newScene(t, arcade(), `
			@R.GB  ....@`)
		s.hold(right|button, 3*8+4*10)
		s.check()
		s.emitted(logic.EventDrill, 1, 1, 1)
	}
}

func TestHoldingADPadUpNeverDrills(t *testing.T) {
	s := newScene(t, arcade(), `
		RR  RR
		@G  @G`)
	s.play(logic.Tap(logic.HardDrop|left), 20)
	s.hold(up|logic.HardDrop, 60)
	s.check()
	equal(t, "facing", s.Digger().Facing, up)
}

func TestATapDuringAnActionCounts(t *testing.T) {
	s := newScene(t, arcade(), `
		.RR  ...
		@.G  @.G`)
	s.play(logic.Tap(right), 1)
	s.play(logic.Tap(up|stroke), 1)
	s.idle(8)
	s.play(logic.Tap(left), 1)
	s.settle()
	s.check()
	s.emitted(logic.EventStep, 0, 0)
}

func TestAnOldTapIsForgotten(t *testing.T) {
	s := newScene(t, arcade(), `
		@.  ..
		..  ..
		..  @.`)
	s.play(logic.Tap(right), 60)
	s.check()
}

func TestTheLaterDirectionWinsAndTheEarlierResumes(t *testing.T) {
	s := newScene(t, arcade(), `
		.@..  .@..`)
	s.hold(right, 10)
	s.play(logic.Pad{Held: left | right, Pressed: left}, 20)
	s.play(logic.Pad{Held: right}, 10)
	s.check()
	s.emitted(logic.EventStep, 0, 0, 0, 0)
}

func TestClimbing(t *testing.T) {
	tests := map[string]string{
		"one block": `
			..  .@
			@R  .R`,
		"to a capsule": `
			.o  .@
			@R  .R`,
		"not two blocks": `
			.G  .G
			@R  @R`,
		"not under a roof": `
			GGG  GGG
			G.G  G.G
			@RB  @RB`,
	}
	for name, pictures := range tests {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, arcade(), pictures)
			s.hold(right, 15)
			equal(t, "action", s.Digger().Action, Push)
			s.hold(right, 1)
			s.check()
		})
	}
}

func TestXBlock(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		s := newScene(t, rules, `
			@XX  @.X`)
		s.hold(right|stroke, 4*rules.XHitTicks)
		equal(t, "hits", s.Cell(1, 1).Hits, Progress{4, 5})
		s.idle(1)
		s.tap(right | stroke)
		s.check()
		s.emitted(logic.EventClang, 4, 3, 2, 1, 0)
		equal(t, "score", s.Status().Score, 10)
		equal(t, "air", s.Air().percent(), 100-rules.XAir-s.Clock()/60-1)
	})
}

func TestACageCanBeUndermined(t *testing.T) {
	s := newScene(t, classic(), `
		..X..  .....
		.XoX.  .XXX.
		.GXYY  .G@..
		.GR@Y  .GX..`)
	s.tap(left, right)
	s.settle()
	s.tap(right, up, left, left)
	s.settle()
	s.check()
	s.emitted(logic.EventCapsule, 1)
	s.emitted(logic.EventClang)
}

func TestNoStepUnderAFallingBlock(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		s := newScene(t, rules, `
			.R  ..
			@.  @R`)
		s.idle(rules.WobbleTicks)
		s.hold(right, rules.FallTicks-1)
		s.settle()
		s.check()
		s.emitted(logic.EventStep)
	})
}

func TestThereIsTimeToWalkUnderAWobble(t *testing.T) {
	s := newScene(t, arcade(), `
		.RRR.  .....
		@....  .RRR@`)
	s.hold(right, 40)
	s.settle()
	s.check()
	equal(t, "lives", s.Lives(), 3)
}

func TestTheDiggerRidesBetweenFallingBlocks(t *testing.T) {
	rules := arcade()
	rules.VanishSize = 99
	s := newScene(t, rules, `
		RR  ..
		@R  ..
		RR  RR
		..  @R
		..  RR`)
	s.idle(rules.WobbleTicks + 3)
	equal(t, "on the way", s.Digger(), Digger{Point{0, 3}, Point{0, 2}, down, Fall, s.Fall(), Progress{0, 90}})
	s.settle()
	s.check()
	equal(t, "lives", s.Lives(), 3)
}
