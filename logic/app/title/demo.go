package title

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/settings"
)

// demoRules returns the rules of the demos, in the order in which they are shown.
func demoRules() []match.Rules {
	plain := match.Puyo.DefaultRules(match.Versus)
	fever, _ := match.Preset(match.Puyo, settings.FeverPreset)
	return []match.Rules{plain, fever, plain, match.Swap.DefaultRules(match.Versus)}
}

// showNextDemo lets two CPUs play a round in the title's place.
func (s *screen) showNextDemo() {
	all := demoRules()
	rules := all[s.demos%len(all)]
	s.demos++

	// Equal CPUs would build the same board from the same pairs.
	seats := [logic.MaxSeats]match.Seat{
		{Rules: rules, Who: match.CPU(3), Character: logic.DefaultCast[0]},
		{Rules: rules, Who: match.CPU(4), Character: logic.DefaultCast[1], GarbageRows: 2},
	}
	setup := &match.Setup{FirstTo: match.DefaultFirstTo, Seats: seats, Stage: logic.Festival}
	s.menu.Demo = shell.NewDemo(s.Shell, setup, 0, func() match.Runner {
		return cpu.NewRunner(setup, match.NewRound(setup, s.NewSeed()))
	})
	s.Shell.Invalidate()
}
