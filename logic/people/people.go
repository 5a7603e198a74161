// Package people is who plays, as data: saved people with their records, the tally of each
// pair, and an evening of taking turns.
package people

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

// Limits.
const (
	MaxPeople      = 100
	MaxNameLength  = 12 // in characters
	MaxRepeatDelay = 30 // in ticks
	MaxRepeatEvery = 10
)

// Kit is what somebody plays with. A person takes theirs to either seat.
type Kit struct {
	Character   logic.Character `json:"character"`
	Repeat      logic.Repeat    `json:"repeat,omitzero"` // a 0 leaves that value to the rules
	Dial        int32           `json:"dial"`
	GarbageRows int32           `json:"garbage_rows,omitempty"`
	Colours     int32           `json:"colours,omitempty"`      // 0 for the match's
	OwnHandling bool            `json:"own_handling,omitempty"` // in Blocks, in place of the rules'
	Handling    tetro.Handling  `json:"handling,omitzero"`
}

// NewKit has no handicap.
func NewKit(character logic.Character) Kit {
	return Kit{Character: character, Dial: match.EvenDial, Handling: tetro.DefaultHandling()}
}

// Params describes a kit, with a prefix to each key.
func (k *Kit) Params(prefix string) []logic.Param {
	params := []logic.Param{
		logic.ChoiceParam(prefix+"character", "", &k.Character, logic.CharacterNames[:]...),
		logic.IntParam(prefix+"repeat_delay", "ticks from a press to the second move", &k.Repeat.Delay, 0, MaxRepeatDelay),
		logic.IntParam(prefix+"repeat_every", "ticks between later moves", &k.Repeat.Every, 0, MaxRepeatEvery),
		logic.IntParam(prefix+"dial", "1 is most help, 3 changes nothing", &k.Dial, match.MostHelp, match.LeastHelp),
		logic.IntParam(prefix+"garbage_rows", "a handicap", &k.GarbageRows, 0, match.MaxGarbageRows),
		ColoursParam(prefix+"colours", "a handicap; 0 for none", &k.Colours),
		logic.BoolParam(prefix+"blocks_handling", "Blocks takes the values below, not those of its rules", &k.OwnHandling),
	}
	k.Handling = cmp.Or(k.Handling, tetro.DefaultHandling()) // a file may leave it out
	for _, param := range k.Handling.Params() {
		param.Key = prefix + "blocks_" + param.Key
		params = append(params, param)
	}
	return params
}

// ColoursParam describes a number of colours that may be left open.
func ColoursParam(key, help string, colours *int32) logic.Param {
	param := logic.IntParam(key, help, colours, 0, 5)
	set := param.Set
	param.Set = func(v logic.Value) error {
		if v.Int == 1 || v.Int == 2 || set(v) != nil {
			return errors.New("must be 0, 3, 4 or 5")
		}
		return nil
	}
	return param
}

// Fit gives rules the kit's auto-repeat, or all its handling.
func (k *Kit) Fit(rules *match.Rules) {
	switch traits := rules.Traits(); {
	case k.OwnHandling && traits.Handling != nil:
		*traits.Handling = cmp.Or(k.Handling, tetro.DefaultHandling())
	case traits.Repeat != nil:
		traits.Repeat.Delay, traits.Repeat.Every = cmp.Or(k.Repeat.Delay, traits.Repeat.Delay), cmp.Or(k.Repeat.Every, traits.Repeat.Every)
	}
}

// Check says which value is out of range.
func (k *Kit) Check() error {
	for _, param := range k.Params("") {
		if err := param.Set(param.Get()); err != nil {
			return logic.Errorf("%s: %w", param.Key, err)
		}
	}
	return nil
}

// Player says who somebody is: a saved person by their name, or else a guest or a CPU.
type Player struct {
	Name   string    `json:"name,omitempty"`
	Who    match.Who `json:"who,omitzero"`
	Number int       `json:"number,omitempty"` // tells guests apart, and CPUs of one level
}

// Person is somebody who is saved.
type Person struct {
	Name string `json:"name"`
	Kit
	Records
	Progress
}

// Roster is all that is stored of who plays.
type Roster struct {
	People  []Person `json:"people"`
	Matches int32    `json:"matches"`       // recorded so far
	Day     string   `json:"day,omitempty"` // of the last one
	Tallies []Tally  `json:"tallies,omitempty"`
	Evening *Evening `json:"evening,omitempty"`
	guests
	// Seats are the kits in the settings as the game left them, by which an edit of that file shows.
	Seats [2]Kit `json:"seats,omitzero"`
}

// Change is something done to a roster. It is done again to the stored one, which another running
// copy may have changed, so it finds people by name and takes nothing for granted.
type Change func(*Roster)

// Find returns the person with a name, or nil. The pointer is good until somebody is added or deleted.
func (r *Roster) Find(name string) *Person {
	if i := slices.IndexFunc(r.People, func(p Person) bool { return p.Name == name }); i >= 0 {
		return &r.People[i]
	}
	return nil
}

var (
	errTooMany = logic.Errorf("at most %d people can be saved", MaxPeople)
	errBadName = logic.Errorf("a name is one line of 1 to %d characters", MaxNameLength)
)

// CheckName says why nobody new can have a name.
func (r *Roster) CheckName(name string) error {
	if _, fits := logic.FitName(name, MaxNameLength); !fits || name == "" || strings.ContainsFunc(name, unicode.IsControl) {
		return errBadName
	}
	if r.Find(name) != nil {
		return logic.Errorf("somebody is called %s already", name)
	}
	return nil
}

// CheckRoom says why nobody can be added.
func (r *Roster) CheckRoom() error {
	if len(r.People) >= MaxPeople {
		return errTooMany
	}
	return nil
}

// Add saves a new person, if the name is free and there is room.
func (r *Roster) Add(name string, kit Kit) {
	if r.CheckName(name) == nil && r.CheckRoom() == nil {
		r.People = append(r.People, Person{Name: name, Kit: kit})
	}
}

// Rename changes a name wherever it stands, if the new one is free.
func (r *Roster) Rename(from, to string) {
	if person := r.Find(from); person != nil && r.CheckName(to) == nil {
		person.Name = to
		r.eachMention(from, func(p *Player) { p.Name = to })
	}
}

// Delete forgets a person. In an evening that runs, a guest takes their place.
func (r *Roster) Delete(name string) {
	gone := Player{Name: name}
	r.People = slices.DeleteFunc(r.People, func(p Person) bool { return p.Name == name })
	r.Tallies = slices.DeleteFunc(r.Tallies, func(t Tally) bool { return slices.Contains(t.Players[:], gone) })
	for i := range r.People {
		r.People[i].Against = slices.DeleteFunc(r.People[i].Against, func(s Score) bool { return s.Rival == gone })
	}
	if r.Evening != nil {
		guest := r.Evening.Unnamed(match.Human)
		r.eachMention(name, func(p *Player) { *p = guest })
	}
}

func (r *Roster) eachMention(name string, change func(*Player)) {
	visit := func(p *Player) {
		if p.Name == name {
			change(p)
		}
	}
	for i := range r.People {
		for j := range r.People[i].Against {
			visit(&r.People[i].Against[j].Rival)
		}
	}
	for i := range r.Tallies {
		visit(&r.Tallies[i].Players[0])
		visit(&r.Tallies[i].Players[1])
	}
	for i := 0; r.Evening != nil && i < len(r.Evening.Entrants); i++ {
		visit(&r.Evening.Entrants[i].Player)
	}
}

// Check says what is wrong with a roster that was read.
func (r *Roster) Check() error {
	var seen Roster
	for i := range r.People {
		person := &r.People[i]
		if err := cmp.Or(seen.CheckRoom(), seen.CheckName(person.Name), person.Check(), person.Records.check(), person.Progress.check()); err != nil {
			return logic.Errorf("person %d: %w", i+1, err)
		}
		seen.Add(person.Name, person.Kit)
	}
	if slices.ContainsFunc(r.Tallies, func(t Tally) bool { return min(t.Wins[0], t.Wins[1]) < 0 }) {
		return errNegative
	}
	if err := r.ProgressOf("").check(); err != nil || r.Evening == nil {
		return err
	}
	return r.Evening.check()
}
