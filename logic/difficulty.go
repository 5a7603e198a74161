package logic

// Difficulty says how strong the adventure's rivals and the bosses are.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
)

// DifficultyNames spell the difficulties for the command line and stored files.
var DifficultyNames = [...]string{"easy", "normal", "hard"}

// ParseDifficulty returns the difficulty with the given name.
func ParseDifficulty(name string) (Difficulty, error) {
	return ParseName[Difficulty]("difficulty", name, DifficultyNames[:])
}

// MarshalText implements encoding.TextMarshaler.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(DifficultyNames[d]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Difficulty) UnmarshalText(name []byte) (err error) {
	*d, err = ParseDifficulty(string(name))
	return err
}
