package people

import (
	"fmt"
	"hash/fnv"
	"strconv"
)

// ID names a person, a match or one state of an evening. It never changes, and is never used again.
type ID string

// Guest is the id of whoever is not a saved person.
const Guest ID = ""

// IDSource makes the ids of one run of the game.
type IDSource struct {
	Run   string // differs each time that the game is launched
	count int
}

// Next returns a new id.
func (s *IDSource) Next() ID {
	s.count++
	return ID(s.Run + "-" + strconv.Itoa(s.count))
}

// IDFromName returns the id for a person who is stored without one. It depends only on the name, so every running copy
// of the game that reads the file works out the same id.
func IDFromName(name string) ID {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return ID(fmt.Sprintf("%016x", hash.Sum64()))
}
