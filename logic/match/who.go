package match

import (
	"cmp"
	"strings"

	"rensa/logic"
)

// Who says what presses a seat's buttons.
type Who uint16

// The kinds of player. The values after these are the CPUs, ordered by character and then by strength.
const (
	Human    Who = iota
	Idle         // presses nothing
	Random       // presses buttons at random
	Bot          // another program, which only a simulation can seat
	Remote       // a player at another computer, whose buttons come over the network
	Recorded     // the buttons of a replay, played again
	firstCPU
)

// whoNames spells the players that are not CPUs. Nobody at this computer presses the buttons of
// a remote or a recorded seat, so files and messages call those idle.
var whoNames = [firstCPU]string{
	Human: "human", Idle: "idle", Random: "random", Bot: "bot", Remote: "idle", Recorded: "idle",
}

// CPULevels is the number of the CPU's levels.
const CPULevels = 5

// grades is the number of strengths that a CPU can have, in tenths of a level.
const grades = Who(logic.HighestGrade - logic.LowestGrade + 1)

// CPU is the plain CPU of a level from 1 to CPULevels.
func CPU(level int) Who { return Rival(logic.AnyCharacter, logic.GradeOf(level)) }

// Rival is the CPU that plays in a character's style.
func Rival(style logic.Character, grade logic.Grade) Who {
	return firstCPU + Who(style)*grades + Who(grade-logic.LowestGrade)
}

// Grade is a CPU's strength, or 0 for any other player.
func (w Who) Grade() logic.Grade {
	if w < firstCPU {
		return 0
	}
	return logic.LowestGrade + logic.Grade((w-firstCPU)%grades)
}

// Level is a CPU's whole levels, or 0 for any other player.
func (w Who) Level() int { return w.Grade().Level() }

// Whole is the same player with a CPU's strength rounded down to a whole level.
func (w Who) Whole() Who { return w - Who(w.Grade()%logic.GradesPerLevel) }

// Style is the character whose way of playing a CPU has, if any.
func (w Who) Style() logic.Character {
	if w < firstCPU {
		return logic.AnyCharacter
	}
	return logic.Character((w - firstCPU) / grades)
}

func (w Who) String() string {
	if w < firstCPU {
		return whoNames[w]
	}
	style := cmp.Or(logic.CharacterNames[w.Style()], "cpu")
	return style + ":" + w.Grade().String()
}

// ParseWho returns the player with the given name. No name gives a bot, a remote or a recorded seat.
func ParseWho(name string) (Who, error) {
	plain := withoutTrailingZeros(strings.TrimSpace(name))
	last := Rival(logic.Gekka, logic.HighestGrade)
	for w := range last + 1 {
		if w != Bot && strings.EqualFold(w.String(), plain) {
			return w, nil
		}
	}
	return 0, logic.Errorf("setup.unknown_player",
		"unknown player %q: use human, idle, random, cpu:1 to cpu:5, or a character and a level, such as keko:2 or gekka:3.5",
		name)
}

// withoutTrailingZeros writes a level such as cpu:4.0 or cpu:2.50 as String does.
func withoutTrailingZeros(name string) string {
	whole, decimals, found := strings.Cut(name, ".")
	if !found || decimals == "" || !strings.Contains(whole, ":") {
		return name
	}
	decimals = strings.TrimRight(decimals, "0")
	if decimals == "" {
		return whole
	}
	return whole + "." + decimals
}

// MarshalText implements encoding.TextMarshaler.
func (w Who) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *Who) UnmarshalText(name []byte) (err error) {
	*w, err = ParseWho(string(name))
	return err
}
