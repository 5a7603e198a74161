// Package people is who plays, as data: saved people with their records, the tally of each
// pair, and an evening of taking turns.
//
// A Roster is altered only by applying a Change. The game applies each one to its own roster,
// and the store applies it again to the roster on disk, which another running copy may have
// altered meanwhile. Start reading at Roster, and then at Change.
package people

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
)

// These are the limits on the number of saved people.
const (
	MaxPeople = 100

	// maxStoredPeople is the most people that a file may hold. It is above MaxPeople, because two running copies of the
	// game may each add people up to that limit.
	maxStoredPeople = 2 * MaxPeople
)

// Player says who somebody is: a saved person, or else a guest or a CPU.
type Player struct {
	Person ID        `json:"person,omitempty"`
	Who    match.Who `json:"who,omitzero"`
	Number int       `json:"number,omitempty"` // tells guests apart, and CPUs of one level
}

// FirstRemoteNumber is the lowest Number of a player who was met online. The guests at this computer have lower ones.
const FirstRemoteNumber = 1000

// IsGuest reports whether the player is neither a saved person nor a CPU.
func (p Player) IsGuest() bool { return p.Person == Guest && p.Who == match.Human }

// AsRival returns the player as records and harder dials know them. All guests are one rival, as are CPUs of the same
// level and style.
func (p Player) AsRival() Player { return Player{Person: p.Person, Who: p.Who.Whole()} }

// Person is somebody who is saved.
type Person struct {
	ID ID `json:"id"`
	// Aliases are the ids under which other running copies added somebody of the same name.
	Aliases []ID   `json:"aliases,omitempty"`
	Name    string `json:"name"`
	// FormerName is the name before the last rename. Settings that have missed the rename still use it.
	FormerName string `json:"former_name,omitempty"`
	loadout.Kit
	// Harder holds the harder dials that the person plays with against certain rivals. See DialAgainst.
	Harder []HarderDial `json:"harder,omitempty"`
	// Earlier sums up the person's matches that are too old to be in Roster.Matches. Roster.Records adds the later
	// ones.
	Earlier Records `json:"earlier,omitzero"`
	// Trophies are for the evenings that the person has won, oldest first.
	Trophies []Trophy `json:"trophies,omitempty"`
	// Losses holds the causes of the latest rounds that the person has lost.
	Losses Losses `json:"losses,omitempty"`
	Progress
}

// Seat is what the settings held for one seat when the game last saved them.
type Seat struct {
	Name string `json:"name,omitempty"`
	loadout.Kit
}

// MarshalJSON implements json.Marshaler. A seat of which nothing has been noted is null, because its empty kit could
// not be read again.
func (s Seat) MarshalJSON() ([]byte, error) {
	if s == (Seat{}) {
		return []byte("null"), nil
	}
	type fields Seat // has no MarshalJSON
	return json.Marshal(fields(s))
}

// Roster is all that is stored of who plays.
type Roster struct {
	People []Person `json:"people"`
	// Matches holds the latest matches, oldest first. Records and tallies are worked out from them.
	Matches []Match `json:"matches,omitempty"`
	// EarlierTallies count, for each pair of players, those of the day's wins that are too old to be in Matches.
	EarlierTallies []Tally `json:"earlier_tallies,omitempty"`
	// EarlierDay is the date of the last match that was dropped from Matches for its age.
	EarlierDay string `json:"earlier_day,omitempty"`
	// Evenings ends with the present evening. It has several only if two running copies of the game have each played
	// one.
	Evenings []Evening `json:"evenings,omitempty"`
	// Teams holds the best results of boss fights. The team that has won last is at the end.
	Teams []Team `json:"teams,omitempty"`
	// Guests is the progress that all guests share.
	Guests Progress `json:"guests,omitzero"`
	// Seats is a copy of the seats' settings as last saved, by which the next launch sees what was edited by hand.
	Seats [logic.MaxSeats]Seat `json:"seats,omitzero"`
}

// Person returns the person with an id, or nil. The pointer is good until somebody is added or deleted.
func (r *Roster) Person(id ID) *Person {
	for i := range r.People {
		person := &r.People[i]
		if person.ID == id || slices.Contains(person.Aliases, id) {
			return person
		}
	}
	return nil
}

// Named returns the person with a name, or nil.
func (r *Roster) Named(name string) *Person {
	for i := range r.People {
		if r.People[i].Name == name {
			return &r.People[i]
		}
	}
	return nil
}

// PresentName returns the name of the person who had the given name before their last rename, or "".
func (r *Roster) PresentName(former string) string {
	for i := range r.People {
		if r.People[i].FormerName == former {
			return r.People[i].Name
		}
	}
	return ""
}

// Introductions returns changes that add every person anew, with their id, name and kit. Applied to this
// roster they do nothing. They let later changes find their people in a roster that has been lost.
func (r *Roster) Introductions() (changes []Change) {
	for _, person := range r.People {
		changes = append(changes, Change{Add: &Add{ID: person.ID, Name: person.Name, Kit: person.Kit}})
	}
	return changes
}

// IDOf returns the id of the person with a name, or Guest.
func (r *Roster) IDOf(name string) ID {
	if person := r.Named(name); person != nil {
		return person.ID
	}
	return Guest
}

// NameOf returns the name of the person with an id, or "".
func (r *Roster) NameOf(id ID) string {
	if person := r.Person(id); person != nil {
		return person.Name
	}
	return ""
}

// mainID returns a person's own id in place of an alias, which is an id that another running copy of the game gave
// them.
func (r *Roster) mainID(id ID) ID {
	if person := r.Person(id); person != nil {
		return person.ID
	}
	return id
}

// isDeleted reports whether an id is that of somebody who is no longer saved.
func (r *Roster) isDeleted(id ID) bool { return id != Guest && r.Person(id) == nil }

var (
	errTooMany = logic.Errorf("people.too_many", "at most %d people can be saved", MaxPeople)
	errBadName = logic.Errorf("people.bad_name", "a name is one line of 1 to %d characters", loadout.MaxNameLength)
	errSameID  = logic.Errorf("people.same_id", "somebody else has the same id")
)

// CheckSpelling says why a text cannot be a name.
func CheckSpelling(name string) error {
	_, fits := logic.FitName(name, loadout.MaxNameLength)
	if !fits || name == "" || strings.ContainsFunc(name, unicode.IsControl) {
		return errBadName
	}
	return nil
}

// CheckName says why a new person cannot have the name, or returns nil if they can.
func (r *Roster) CheckName(name string) error {
	if r.Named(name) != nil {
		return logic.Errorf("people.name_taken", "somebody is called %s already", name)
	}
	return CheckSpelling(name)
}

// CheckRoom returns an error if the roster has no room for another person.
func (r *Roster) CheckRoom() error {
	if len(r.People) >= MaxPeople {
		return errTooMany
	}
	return nil
}

// FreeName returns a name as it is, or with a number at its end if it is taken.
func FreeName(name string, taken func(string) bool) string {
	free := name
	for number := 2; taken(free); number++ {
		suffix := " " + strconv.Itoa(number)
		stem, _ := logic.FitName(name, loadout.MaxNameLength-len(suffix))
		free = stem + suffix
	}
	return free
}
