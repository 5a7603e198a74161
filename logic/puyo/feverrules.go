package puyo

import "rensa/logic"

// FeverMode says when a board is in fever, in which it is dealt one ready-made chain after another.
type FeverMode uint8

// The modes of fever.
const (
	NoFever      FeverMode = iota
	GaugeFever             // cancelling garbage lights lamps, and a full gauge starts a fever
	EndlessFever           // the board is in fever from the start, and never leaves it
)

// FeverRules is the part of the rules that is about fever. Params says what each value means.
type FeverRules struct {
	Mode        FeverMode
	Lamps       int32
	StartLamps  int32
	Seconds     int32
	MostSeconds int32
	SeedLinks   int32
	HeldGarbage int32
	// PopsLightLamps lets every link light a lamp, besides any that it earns by cancelling garbage. It is set by a
	// handicap, not by a rules file.
	PopsLightLamps bool

	// These members stand in for those of Rules while a board is in fever.
	ChainPower  [MaxLinks]int32
	PopTicks    int32
	BounceTicks int32

	EntryTicks int32
	SeedTicks  int32
	ExitTicks  int32
}

// MaxLamps is the most lamps that a gauge can have.
const MaxLamps = 9

// usualFever is fever as the fever preset has it, but in the given mode. Every preset has these values, so that a rules
// file needs only one line to turn fever on.
func usualFever(mode FeverMode) FeverRules {
	return FeverRules{
		Mode:        mode,
		Lamps:       7,
		Seconds:     15,
		MostSeconds: 30,
		SeedLinks:   5,
		ChainPower: [MaxLinks]int32{
			4, 10, 18, 22, 30, 48, 80, 120, 160, 240, 280, 288, 342, 400, 440, 480, 520, 560, 600,
		},
		PopTicks:    24,
		BounceTicks: 10,
		EntryTicks:  60,
		SeedTicks:   20,
		ExitTicks:   35,
	}
}

// Fever is the rule set with pieces of three and four, in which cancelling garbage leads to a fever.
func Fever() Rules {
	r := Tsu()
	r.Fever = usualFever(GaugeFever)
	r.Build = feverBuild(logic.AnyCharacter)
	r.ByCharacter = true
	r.Cast = feverCast()
	r.DeathCells = r.DeathCells.Or(MaskAt(SpawnX+1, SpawnY))

	r.ChainPower = [MaxLinks]int32{4, 12, 24, 32, 48, 96, 160, 240, 320, 400, 500, 600, 700, 800, 900, 999, 999, 999, 999}
	r.ColourBonus = [MaxColours]int32{0, 2, 4, 8, 16}
	r.GroupBonus = [...]int32{0, 1, 2, 3, 4, 5, 6, 8}
	r.TargetPoints = 120
	r.MarginSeconds = 192
	r.DropBonusCap = 0
	r.AllClearGarbage = 0

	r.ContinuousOffset = true
	r.GarbageColumns = CycledColumns
	return r
}

// nonstop is a versus game that is one long fever without a timer. A first attack must get through the held garbage.
func nonstop() Rules {
	r := Fever()
	r.Fever.Mode = EndlessFever
	r.Fever.Seconds = 0
	r.Fever.HeldGarbage = 270
	r.MarginSeconds = 128
	return r
}

// endless is a fever for one player, which lasts as long as chains keep its timer from running out. Everybody has the
// same build in it, so that scores can be compared.
func endless() Rules {
	r := Fever()
	r.Fever.Mode = EndlessFever
	r.Fever.Seconds = 60
	r.Fever.MostSeconds = 99
	r.Fever.SeedLinks = MinSeedLinks
	r.ByCharacter = false
	r.Cast = plainCast()
	return r
}

// InFever returns the rules with the chain power and the pace that a board has in fever.
func (r Rules) InFever() Rules {
	r.exchangeFeverValues()
	return r
}

// exchangeFeverValues exchanges the chain power and the pace of the rules with those in Rules.Fever.
// Doing so twice changes nothing.
func (r *Rules) exchangeFeverValues() {
	r.ChainPower, r.Fever.ChainPower = r.Fever.ChainPower, r.ChainPower
	r.PopTicks, r.Fever.PopTicks = r.Fever.PopTicks, r.PopTicks
	r.BounceTicks, r.Fever.BounceTicks = r.Fever.BounceTicks, r.BounceTicks
}

// ShortestPop is the fewest ticks that a link can take.
func (r *Rules) ShortestPop() int32 {
	if r.Fever.Mode == NoFever {
		return r.PopTicks
	}
	return min(r.PopTicks, r.Fever.PopTicks)
}
