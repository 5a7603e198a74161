// Package loadout is what a player takes to any seat: a character, handling and handicaps. Saved people,
// the settings and the online protocol all hold such a Kit, and need not know of each other for that.
package loadout

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

// MaxNameLength is the most characters in the name of a player.
const MaxNameLength = 12

// These are the limits, in ticks, on how slowly a kit can have a held button repeat.
const (
	MaxRepeatDelay = 30
	MaxRepeatEvery = 10
)

// Kit is what somebody plays with. A person takes theirs to either seat.
type Kit struct {
	Character   logic.Character `json:"character"`
	Repeat      logic.Repeat    `json:"repeat,omitzero"` // a 0 leaves that value to the rules
	Dial        match.Dial      `json:"dial"`
	GarbageRows int32           `json:"garbage_rows,omitempty"`
	Colours     int32           `json:"colours,omitempty"`      // 0 leaves the number to the match
	OwnHandling bool            `json:"own_handling,omitempty"` // Blocks is played with Handling, whatever its rules say
	Handling    tetro.Handling  `json:"handling,omitzero"`
}

// NewKit returns a kit with a character, the usual handling and no handicap.
func NewKit(character logic.Character) Kit {
	return Kit{Character: character, Dial: match.EvenDial, Handling: tetro.DefaultHandling()}
}

// Params describes each value of a kit as a key of the settings. Every key begins with the prefix.
func (k *Kit) Params(prefix string) []logic.Param {
	params := []logic.Param{
		logic.ChoiceParam(prefix+"character", "", &k.Character, logic.CharacterNames[:]...),
		logic.IntParam(prefix+"repeat_delay", "ticks from a press to the second move", &k.Repeat.Delay, 0, MaxRepeatDelay),
		logic.IntParam(prefix+"repeat_every", "ticks between later moves", &k.Repeat.Every, 0, MaxRepeatEvery),
		match.DialParam(prefix+"dial", &k.Dial),
		logic.IntParam(prefix+"garbage_rows", "a handicap", &k.GarbageRows, 0, match.MaxGarbageRows),
		ColoursParam(prefix+"colours", "a handicap; 0 for none", &k.Colours),
		logic.BoolParam(prefix+"blocks_handling", "Blocks takes the values below, not those of its rules", &k.OwnHandling),
	}
	k.Handling = cmp.Or(k.Handling, tetro.DefaultHandling()) // A stored file may have left the handling out.
	for _, param := range k.Handling.Params() {
		param.Key = prefix + "blocks_" + param.Key
		params = append(params, param)
	}
	return params
}

// ColoursParam describes a number of colours from 3 to 5, or 0 to leave the number to the rules.
func ColoursParam(key, help string, colours *int32) logic.Param {
	param := logic.IntParam(key, help, colours, 0, 5)
	set := param.Set
	param.Set = func(v logic.Value) error {
		if v.Int == 1 || v.Int == 2 || set(v) != nil {
			return logic.Errorf("value.colours", "must be 0, 3, 4 or 5")
		}
		return nil
	}
	return param
}

// Fit puts the kit's handling into the rules of each of a seat's boards. That is the whole of Handling if the kit has its
// own for Blocks, and otherwise just the rate at which held buttons repeat.
func (k *Kit) Fit(rules *match.Rules) {
	traits := rules.Traits()
	if traits.Repeat != nil {
		k.fitRepeat(traits.Repeat)
	}

	switch {
	case traits.Handling == nil:
	case k.OwnHandling:
		*traits.Handling = cmp.Or(k.Handling, tetro.DefaultHandling())
	default:
		k.fitRepeat(&traits.Handling.Repeat)
	}
}

func (k *Kit) fitRepeat(repeat *logic.Repeat) {
	repeat.Delay = cmp.Or(k.Repeat.Delay, repeat.Delay)
	repeat.Every = cmp.Or(k.Repeat.Every, repeat.Every)
}

// Check says which value is out of range.
func (k *Kit) Check() error {
	for _, param := range k.Params("") {
		if err := param.Set(param.Get()); err != nil {
			return logic.Errorf("in.name", "%s: %w", param.Key, err)
		}
	}
	return nil
}

// Edited returns the kit with each value that differs between was and now set to that of now.
// Its other values stay, so two edits of different values both count.
func (k Kit) Edited(was, now Kit) Kit {
	before := was.Params("")
	after := now.Params("")
	for i, param := range k.Params("") {
		old := before[i].Get()
		value := after[i].Get()
		if old.Int != value.Int || old.Text != value.Text || old.Bool != value.Bool {
			_ = param.Set(value) // A value that is out of range is left out.
		}
	}
	return k
}

// Complete gives a default to each value that a file has left out.
func (k *Kit) Complete() {
	k.Character = cmp.Or(k.Character, logic.DefaultCast[0])
	k.Dial = cmp.Or(k.Dial, match.EvenDial)
	k.Handling = cmp.Or(k.Handling, tetro.DefaultHandling())
}
