package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

// host is a disk and a desktop in memory.
type host struct {
	failure   error // of every write
	problems  []error
	writes    int // of the settings
	runs      int
	settings  map[string]logic.Value
	scores    settings.Scores
	people    []byte // as JSON
	positions settings.Positions
	changes   int // to those three
	files     []replay.File
	replays   map[string]*replay.Replay
	loads     int
	rules     []match.Rules
	badRules  []error
	// seen is how many changes there had been at the last call of Latest.
	seen int

	labels    map[input.Control]string
	rumbled   []int // slots
	clipboard string
	folders   []string // what the file manager was asked to show
}

func (h *host) write(name string) {
	if h.failure != nil {
		h.problems = append(h.problems, logic.Errorf("file.cannot_write", "cannot write %s: %w", name, h.failure))
	}
}

func (h *host) Problems() []error {
	problems := h.problems
	h.problems = nil
	return problems
}

func (h *host) RunID() string {
	h.runs++
	return fmt.Sprint("run", h.runs)
}

func (h *host) SaveSettings(s *settings.Settings) {
	h.writes++
	h.settings = map[string]logic.Value{}
	for _, param := range s.AllParams() {
		h.settings[param.Key] = param.Get()
	}
	h.write("settings")
}

func (h *host) SaveReplay(recorded *replay.Replay) string {
	name := fmt.Sprint("replay ", len(h.files))
	h.files = slices.Insert(h.files, 0, replay.File{Name: name, When: name})
	h.replays[name] = recorded
	h.write(name)
	return name
}

// ChangePeople panics if the game has made a roster that could not be stored or read again.
func (h *host) ChangePeople(changes []people.Change) {
	roster, readErr := h.roster()
	for _, change := range changes {
		roster.Apply(change)
	}
	stored, encodeErr := json.Marshal(roster)
	if err := errors.Join(readErr, encodeErr, roster.Check()); err != nil {
		panic(err)
	}
	h.people = stored
	h.changes++
	h.write("people")
}

func (h *host) ChangeScores(change settings.ScoreChange) {
	h.scores.Apply(change)
	h.changes++
	h.write("scores")
}

func (h *host) ChangePositions(change settings.PositionChange) {
	h.positions.Apply(change)
	if err := h.positions.Check(); err != nil {
		panic(err)
	}
	h.changes++
	h.write("positions")
}

func (h *host) roster() (r people.Roster, err error) {
	if h.people != nil {
		err = json.Unmarshal(h.people, &r)
	}
	return r, errors.Join(err, r.Check())
}

// saved shares no memory with the host.
func (h *host) saved() *settings.Saved {
	roster, _ := h.roster() // ChangePeople has checked it.
	saved := &settings.Saved{People: roster, Positions: h.positions}
	saved.Positions.Saved = slices.Clone(h.positions.Saved)
	for _, table := range h.scores.Tables {
		table.Scores = slices.Clone(table.Scores)
		saved.Scores.Tables = append(saved.Scores.Tables, table)
	}
	return saved
}

func (h *host) Latest() *settings.Saved {
	if h.seen == h.changes {
		return nil
	}
	h.seen = h.changes
	return h.saved()
}

func (h *host) LoadReplay(file replay.File) (*replay.Replay, error) {
	h.loads++
	if h.replays[file.Name] == nil {
		return nil, errors.New(file.Name + " is cut short")
	}
	return h.replays[file.Name], nil
}

func (h *host) OpenReplay(path string) (*replay.Replay, error) {
	return h.LoadReplay(replay.File{Name: path})
}

func (*host) ReplaysDir() string { return "home/replays" }

func (h *host) MarkReplay(file replay.File) {
	h.files[slices.IndexFunc(h.files, func(f replay.File) bool { return f.Name == file.Name })] = file
	h.write(file.Name)
}

func (h *host) Replays() ([]replay.File, error)      { return slices.Clone(h.files), nil }
func (h *host) RulesFiles() ([]match.Rules, []error) { return h.rules, h.badRules }
func (h *host) Today() string                        { return "2026-12-24" }
func (h *host) KeyLabel(c input.Control) string      { return h.labels[c] }
func (h *host) Rumble(slot int, _, _ int32)          { h.rumbled = append(h.rumbled, slot) }
func (h *host) Clipboard() (string, error)           { return h.clipboard, nil }
func (h *host) newest() *replay.Replay               { return h.replays[h.files[0].Name] }

func (h *host) ShowFolder(path string) error {
	h.folders = append(h.folders, path)
	return nil
}

func (h *host) SetClipboard(s string) error {
	h.clipboard = s
	return nil
}
