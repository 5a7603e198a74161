package puyo

import "rensa/logic"

// Build is what a character can change in the rules.
type Build struct {
	DropSet DropSet
	Power   int32 // the percent of the usual chain power, from link firstPoweredLink on
}

const (
	usualPower       = 100
	firstPoweredLink = 5
)

// castSize is the number of characters.
const castSize = int(logic.Gekka)

// Cast has a build for each character, from the first.
type Cast struct {
	DropSets [castSize]DropSet
	Powers   [castSize]int32
}

// plainCast is a cast in which everybody plays with pairs, at the usual power.
func plainCast() Cast {
	var cast Cast
	for i := range cast.Powers {
		cast.Powers[i] = usualPower
	}
	return cast
}

// feverBuilds are the builds of the fever preset. A set with more puyos builds a chain sooner, so it has less power.
// The powers were picked by rounds between equal CPUs, which make check-strength plays.
var feverBuilds = [...]struct {
	dropSet string
	power   int32
}{
	logic.AnyCharacter: {"22L22222J2222O2B", usualPower},
	logic.Mofu:         {"2222222222222222", 106},
	logic.Keko:         {"2222L2222B222222", 103},
	logic.Pachi:        {"2J2O2L2B22JL2O2B", 96},
	logic.Horu:         {"222B22L222B22J22", 101},
	logic.Kaku:         {"222O222L222O222J", 103},
	logic.Hibana:       {"2L22J22O22L2J2B2", 97},
	logic.Fuku:         {"22222J2222222L22", 104},
	logic.Gekka:        {"22LJ22J2L22LJ22B", 98},
}

// feverBuild is a character's build in the fever preset.
func feverBuild(character logic.Character) Build {
	set, _ := ParseDropSet(feverBuilds[character].dropSet) // A test checks that every set can be read.
	return Build{DropSet: set, Power: feverBuilds[character].power}
}

// feverCast is the cast of the fever preset.
func feverCast() Cast {
	var cast Cast
	for i := range castSize {
		build := feverBuild(logic.Character(i + 1))
		cast.DropSets[i] = build.DropSet
		cast.Powers[i] = build.Power
	}
	return cast
}

// BuildOf returns the build with which a character plays under the rules.
func (r *Rules) BuildOf(character logic.Character) Build {
	if !r.ByCharacter || character == logic.AnyCharacter {
		return r.Build
	}
	return Build{DropSet: r.Cast.DropSets[character-1], Power: r.Cast.Powers[character-1]}
}

// Prepared returns the rules as a board plays by them. The power is worked into the tables of
// chain power, and every column in which a piece appears can lose the round.
func (r Rules) Prepared() Rules {
	for link := firstPoweredLink - 1; link < MaxLinks; link++ {
		r.ChainPower[link] = r.ChainPower[link] * r.Power / usualPower
		r.Fever.ChainPower[link] = r.Fever.ChainPower[link] * r.Power / usualPower
	}
	r.Power = usualPower

	if !r.DropSet.OnlyPairs() {
		r.DeathCells = r.DeathCells.Or(MaskAt(SpawnX+1, SpawnY))
	}
	return r
}
