package match

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"rensa/logic"
)

// Dial is a step of the handicap. Steps 1 to 5 go from the most help for a seat to the least, and Little lies beyond
// the first. Where a dial may be left out, 0 stands for EvenDial. Handicap says what each step does.
type Dial int32

// These are the steps that have names.
const (
	MostHelp  Dial = 1
	EvenDial  Dial = 3
	LeastHelp Dial = 5
	Little    Dial = 6 // for a small child; use Turned and Help, not its number, to order it
)

// Dials lists the steps from the most help to the least.
var Dials = [...]Dial{Little, MostHelp, 2, EvenDial, 4, LeastHelp}

// littleName spells Little on the command line and in files, where the other steps are numbers.
const littleName = "little"

// Exists reports whether the dial is one of Dials.
func (d Dial) Exists() bool { return slices.Contains(Dials[:], d) }

// Help is the number of steps by which the dial helps. It is 0 for an even dial, and negative for a harder one.
func (d Dial) Help() int {
	if d == 0 {
		return 0
	}
	return slices.Index(Dials[:], EvenDial) - slices.Index(Dials[:], d)
}

// IsHelp reports whether the dial makes the game easier for its seat.
func (d Dial) IsHelp() bool { return d.Help() > 0 }

// IsHarder reports whether the dial makes the game harder for its seat.
func (d Dial) IsHarder() bool { return d.Help() < 0 }

// Turned returns the dial after some steps towards less help, or towards more if they are negative. It stops at either end.
func (d Dial) Turned(steps int) Dial {
	index := slices.Index(Dials[:], EvenDial) - d.Help() + steps
	return Dials[min(max(index, 0), len(Dials)-1)]
}

func (d Dial) String() string {
	if d == Little {
		return littleName
	}
	return strconv.Itoa(int(d))
}

// ParseDial returns the step with the given number or name.
func ParseDial(name string) (Dial, error) {
	if strings.EqualFold(strings.TrimSpace(name), littleName) {
		return Little, nil
	}
	number, err := strconv.Atoi(strings.TrimSpace(name))
	if err != nil || number < int(MostHelp) || number > int(LeastHelp) {
		return 0, unknownDial(name)
	}
	return Dial(number), nil
}

func unknownDial(name string) error {
	return logic.Errorf("setup.dial", "a dial is little, or goes from %d to %d, not %s", MostHelp, LeastHelp, name)
}

// Value is the dial as files hold it: a number, or the name of Little.
func (d Dial) Value() logic.Value {
	if d == Little {
		return logic.Text(littleName)
	}
	return logic.Int(int64(d))
}

// MarshalJSON implements json.Marshaler.
func (d Dial) MarshalJSON() ([]byte, error) { return json.Marshal(d.Value()) }

// UnmarshalJSON implements json.Unmarshaler. Both 0 and null leave the dial out.
func (d *Dial) UnmarshalJSON(data []byte) (err error) {
	name := strings.Trim(string(data), `"`)
	if name == "0" || name == "null" {
		*d = 0
		return nil
	}
	*d, err = ParseDial(name)
	return err
}

// DialParam describes a dial as a key of the settings.
func DialParam(key string, dial *Dial) logic.Param {
	set := func(v logic.Value) error {
		name := v.Text
		if v.Kind == logic.IntValue {
			name = strconv.FormatInt(v.Int, 10)
		}
		parsed, err := ParseDial(name)
		if err != nil {
			return logic.Errorf("value.dial", `must be "little" or a whole number from %d to %d`, MostHelp, LeastHelp)
		}
		*dial = parsed
		return nil
	}
	get := func() logic.Value { return dial.Value() }
	return logic.Param{Key: key, Help: `"little", or from 1 (most help) to 5; 3 changes nothing`, Get: get, Set: set}
}

// Dialled reports whether the seat's dial changes anything.
func (s *Seat) Dialled() bool { return s.Dial.Help() != 0 }
