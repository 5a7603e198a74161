package store

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"rensa/logic"
	"rensa/logic/people"
	"rensa/logic/settings"
)

const waitingVersion = 1

// change is one alteration to a sharedFile, as plain data.
type change interface {
	people.Change | settings.ScoreChange | settings.PositionChange
}

// sharedContents is a pointer to what a shared file holds.
type sharedContents[C change] interface {
	jsonFile
	head() *sharedHead
	Apply(C)
	Check() error
}

// sharedHead holds the fields with which every sharedFile begins.
type sharedHead struct {
	versioned
	// Merged says how many of the changes in the waitingFile this file already holds. The game may be killed between
	// writing this file and removing the waiting one, and no change may be made twice.
	Merged waitingMark `json:"merged,omitzero"`
}

func (h *sharedHead) head() *sharedHead { return h }

// waitingMark is a place in the list of changes of a waitingFile.
type waitingMark struct {
	ID      string `json:"id"`
	Changes int    `json:"changes"`
}

// waitingFile lies beside a shared file that cannot be read or replaced, and holds the changes
// that are meant for it.
type waitingFile[C change] struct {
	versioned
	ID      string `json:"id"`
	Changes []C    `json:"changes"`
}

// sharedFile is a file that several running copies of the game may save to. No copy ever writes
// what it has in memory: it reads the file again, applies its own changes, and writes that.
type sharedFile[F sharedContents[C], C change] struct {
	store *Store
	path  string
	// parse reads any released version as the newest. No bytes at all give empty contents.
	parse func([]byte) (F, error)
	// preface, if it is set, gives the changes with which a new waitingFile begins. With them, the later changes still
	// make sense if the user deletes the broken file instead of mending it.
	preface func(F) []C
	// lastGood is the file as this run last read or wrote it. It stands in if the file breaks or goes.
	lastGood []byte
}

func (f *sharedFile[F, C]) waitingPath() string {
	return strings.TrimSuffix(f.path, ".json") + ".waiting.json"
}

// sharedState is what the disk holds for a shared file.
type sharedState[F sharedContents[C], C change] struct {
	// contents is the file's contents with every waiting change applied. If the file cannot be read, the changes are
	// applied to what was last known of it.
	contents F
	readErr  error // why the file itself cannot be read
	// waiting is empty if there is no waiting file, or if that cannot be used.
	waiting    waitingFile[C]
	waitingErr error
}

func (f *sharedFile[F, C]) readState() (state sharedState[F, C]) {
	// The waiting file is read before the main one. If another copy of the game merges the two meanwhile, the main
	// file's Merged field says so.
	state.waiting, state.waitingErr = f.readWaiting()
	state.contents, state.readErr = f.read()
	if state.readErr != nil {
		state.contents = f.lastKnown()
	}

	merge(state.contents, state.waiting)
	if err := state.contents.Check(); err != nil {
		state.contents = f.lastKnown()
		state.waiting = waitingFile[C]{}
		state.waitingErr = leftAlone(logic.Errorf("in.name", "%s: %w", f.waitingPath(), err))
	}
	return state
}

func (f *sharedFile[F, C]) lastKnown() F {
	contents, _ := f.parse(f.lastGood) // These bytes have been parsed before.
	return contents
}

// load returns the contents with all the changes that wait for them. It returns some contents even with an error.
func (f *sharedFile[F, C]) load() (F, error) {
	state := f.readState()
	if state.readErr != nil {
		return state.contents, errors.Join(f.setAside(state.readErr), state.waitingErr)
	}
	return state.contents, state.waitingErr
}

// save applies changes to the file, or failing that keeps them in a waiting file beside it. It reports
// whether they are now on the disk, and what went wrong: a problem need not mean a loss.
// The caller holds the lock.
func (f *sharedFile[F, C]) save(changes []C) (stored bool, problem error) {
	state := f.readState()
	problem = state.readErr
	if problem == nil {
		problem = f.rewrite(state.contents, changes)
	}
	if problem == nil {
		if state.waitingErr == nil {
			// If the waiting file cannot be removed, the Merged field keeps its changes from being applied twice.
			_ = os.Remove(f.waitingPath())
		}
		return true, state.waitingErr
	}

	if state.waitingErr != nil {
		return false, problem
	}
	if err := f.addToWaiting(state.waiting, changes); err != nil {
		return false, err
	}
	return true, f.setAside(problem)
}

// addToWaiting writes the waiting file with more changes at its end.
func (f *sharedFile[F, C]) addToWaiting(waiting waitingFile[C], changes []C) error {
	if waiting.ID == "" {
		waiting.ID = rand.Text()
	}
	if len(waiting.Changes) == 0 && f.preface != nil {
		waiting.Changes = f.preface(f.lastKnown())
	}
	waiting.Version = waitingVersion
	waiting.Changes = append(waiting.Changes, changes...)
	return f.store.writeJSON(f.waitingPath(), &waiting)
}

// setAside adds to the error about a file that cannot be read or replaced, to say where new changes are kept meanwhile.
func (f *sharedFile[F, C]) setAside(err error) error {
	return logic.Errorf("save.waiting", "%w; until that is mended, whatever is new waits in %s", err, filepath.Base(f.waitingPath()))
}

// rewrite replaces the file with the given contents, once the changes have been applied to them.
func (f *sharedFile[F, C]) rewrite(contents F, changes []C) error {
	for _, change := range changes {
		contents.Apply(change)
	}
	if err := contents.Check(); err != nil {
		return logic.Errorf("in.name", "%s: %w", f.path, err)
	}
	data, err := encodeJSON(f.path, contents)
	if err != nil {
		return err
	}
	if err := f.store.write(f.path, data); err != nil {
		return err
	}
	f.lastGood = data
	return nil
}

func (f *sharedFile[F, C]) read() (contents F, err error) {
	data, err := readStored(f.path, maxJSONBytes)
	if err != nil {
		return contents, err
	}
	if len(data) == 0 {
		data = f.lastGood
	}
	contents, err = f.parse(data)
	if err == nil {
		err = contents.Check()
	}
	if err != nil {
		return contents, logic.Errorf("in.name", "%s: %w", f.path, err)
	}
	f.lastGood = data
	return contents, nil
}

// readWaiting reads the file of changes that wait to be saved. It returns an empty one if there is none, or if it
// cannot be read.
func (f *sharedFile[F, C]) readWaiting() (waitingFile[C], error) {
	var waiting waitingFile[C]
	if err := readJSON(f.waitingPath(), waitingVersion, &waiting); err != nil {
		return waitingFile[C]{}, err
	}
	return waiting, nil
}

// merge applies the changes that were put in a waiting file while the main file could not be saved. It skips those
// that the contents already hold, and notes in the contents that they now hold them all.
func merge[C change](contents sharedContents[C], waiting waitingFile[C]) {
	if len(waiting.Changes) == 0 {
		return
	}
	merged := &contents.head().Merged
	for i, change := range waiting.Changes {
		if waiting.ID != merged.ID || i >= merged.Changes {
			contents.Apply(change)
		}
	}
	*merged = waitingMark{ID: waiting.ID, Changes: len(waiting.Changes)}
}
