package tetro

import "rensa/logic"

type preset struct {
	name  string
	rules Rules
}

// presets lists the built-in rule sets, the default first.
func presets() []preset {
	marathon := modern()
	marathon.Goal = 150

	scoreAttack := swift()
	scoreAttack.TimeLimit = 120

	digRace := swift()
	digRace.DigLines = 18
	digRace.LinesPerLevel = 0

	return []preset{
		{"modern", modern()},
		{"marathon", marathon},
		{"sprint", asSprint(modern())},
		{"classic", classic(600)},
		{"classic-easy", classic(1000)},
		{"classic-hard", classic(400)},
		{"classic-expert", classic(250)},
		{"swift", swift()},
		{"swift-sprint", asSprint(swift())},
		{"score-attack", scoreAttack},
		{"dig-race", digRace},
	}
}

// asSprint makes a race to 40 lines of a rule set.
func asSprint(r Rules) Rules {
	r.Goal = 40
	r.LinesPerLevel = 0
	return r
}

// PresetNames lists the built-in rule sets, the default first.
func PresetNames() []string {
	var names []string
	for _, p := range presets() {
		names = append(names, p.name)
	}
	return names
}

// Preset returns the built-in rule set of that name, if there is one.
func Preset(name string) (Rules, bool) {
	for _, p := range presets() {
		if p.name == name {
			return p.rules, true
		}
	}
	return Rules{}, false
}

// modern is the game as it is played today, with bags, a hold, kicks and spins.
func modern() Rules {
	return Rules{
		Pieces:     standardPieces(),
		Deal:       DealBags,
		Previews:   5,
		Hold:       true,
		Ghost:      true,
		Kicks:      true,
		Spins:      true,
		HiddenRows: Height - VisibleRows,

		StartLevel:    1,
		LinesPerLevel: 10,
		DigRows:       9,
		// A row takes (0.8 - 0.007 n)^n seconds at level n+1, down to twenty rows a tick.
		Gravity: [gravityLevels]int32{
			1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
			42976, 28218, 18153, 11439, 7059, 4264, 2520, 1457, 833, 833,
		},

		Handling:   DefaultHandling(),
		LockDelay:  30,
		LockResets: 15,
		EntryDelay: 7,
		ClearDelay: 35,

		Scoring: modernScoring(),

		GarbageCap: 10,
		HoleChange: 30,
		FloodAfter: 180,
		FloodEvery: 5 * logic.TicksPerSecond,
	}
}

func modernScoring() Scoring {
	return Scoring{
		Points: Points{
			Lines:             [...]int32{100, 300, 500, 800, 800},
			Mini:              [...]int32{100, 200, 400},
			Spin:              [...]int32{400, 800, 1200, 1600},
			Perfect:           [...]int32{800, 1200, 1800, 2000, 2000},
			PerfectBackToBack: 3200,
			BackToBackPercent: 150,
			Combo:             50,
			SoftDrop:          1,
			HardDrop:          2,
		},
		Attack: Attack{
			Lines:      [...]int32{0, 1, 2, 4, 4},
			Mini:       [...]int32{0, 1},
			Spin:       [...]int32{2, 4, 6},
			Combo:      [...]int32{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5},
			BackToBack: 1,
			Perfect:    10,
		},
	}
}

// swift is the modern game without any waiting.
func swift() Rules {
	r := modern()
	r.EntryDelay = 1
	r.ClearDelay = 0
	r.DropGuard = 0
	r.HalfTurn = true
	r.ClearSaves = true
	return r
}

// classic is the plain game, whose first level takes the given time for a row.
func classic(milliseconds int32) Rules {
	r := modern()
	r.Deal = DealRandom
	r.Previews = 1
	r.Kicks = false
	r.Spins = false
	r.HiddenRows = 0

	r.LockDelay = 0
	r.EntryDelay = 1
	r.ClearDelay = 30
	r.DropGuard = 6
	for i := range r.Gravity {
		r.Gravity[i] = max(200, milliseconds-100*int32(i)) * 1000
	}

	r.Scoring.Points = Points{Lines: [...]int32{40, 100, 300, 1200, 1200}, BackToBackPercent: 100}
	return r
}
