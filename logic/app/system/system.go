// Package system is what the game needs from the computer that it runs on: files and the window system.
// The platform packages implement its interfaces, and None stands in for them in a run without any.
package system

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/nat"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

// Storage keeps what outlasts a run. No method waits for a write: what it is given is saved in
// the background, and tried again until it is.
type Storage interface {
	SaveSettings(*settings.Settings)
	// ChangePeople applies changes to the stored roster. It saves all of them or none.
	ChangePeople([]people.Change)
	ChangeScores(settings.ScoreChange)
	ChangePositions(settings.PositionChange)
	// Latest returns the stored people, scores and positions, or nil if they are as it last returned them.
	// They include every change that was made by this run or by another running copy of the game.
	Latest() *settings.Saved
	// Problems returns what has gone wrong with saving since the last call. Each error names the file and the cause.
	Problems() []error
	ReplayStorage
	// RulesFiles reads the user's rules folder, with an error for each bad file.
	RulesFiles() ([]match.Rules, []error)
	// Today is the date as YYYY-MM-DD.
	Today() string
	// RunID returns an id that no other run of the game has.
	RunID() string
}

// ReplayStorage is the folder of replays.
type ReplayStorage interface {
	// SaveReplay stores a replay, and deletes the oldest of those that the user has not chosen to keep.
	// It returns the name by which LoadReplay and a people.Match refer to the file.
	SaveReplay(*replay.Replay) (name string)
	// Replays lists the stored replays, newest first, without reading them.
	Replays() ([]replay.File, error)
	LoadReplay(replay.File) (*replay.Replay, error)
	// OpenReplay reads a replay from anywhere on the disk, and checks that it plays as it was recorded.
	OpenReplay(path string) (*replay.Replay, error)
	// ReplaysDir is the path of the folder.
	ReplaysDir() string
	// MarkReplay stores the file's Kept field. A replay that is kept is never deleted to make room.
	MarkReplay(replay.File)
}

// Desktop is what the app needs from the window system.
type Desktop interface {
	// KeyLabel is the character on a key in the user's layout, or "" if it has none.
	KeyLabel(input.Control) string
	// Rumble shakes the pad in a slot, with a strength from 0 to 100.
	Rumble(slot int, strength, ticks int32)
	Clipboard() (string, error)
	SetClipboard(string) error
	// ShowFolder opens a folder in the system's file manager. Given a file, it opens the folder that holds the file.
	ShowFolder(path string) error
}

// None is the Storage, Desktop and Network of a run that has none, such as a screenshot.
type None struct{}

// SaveSettings implements Storage.
func (None) SaveSettings(*settings.Settings) {}

// ChangePeople implements Storage.
func (None) ChangePeople([]people.Change) {}

// ChangeScores implements Storage.
func (None) ChangeScores(settings.ScoreChange) {}

// ChangePositions implements Storage.
func (None) ChangePositions(settings.PositionChange) {}

// Latest implements Storage.
func (None) Latest() *settings.Saved { return nil }

// Problems implements Storage.
func (None) Problems() []error { return nil }

// SaveReplay implements Storage.
func (None) SaveReplay(*replay.Replay) string { return "" }

// Replays implements Storage.
func (None) Replays() ([]replay.File, error) { return nil, nil }

// LoadReplay implements Storage.
func (None) LoadReplay(replay.File) (*replay.Replay, error) { return nil, errNoFiles }

// OpenReplay implements Storage.
func (None) OpenReplay(string) (*replay.Replay, error) { return nil, errNoFiles }

// ReplaysDir implements Storage.
func (None) ReplaysDir() string { return "" }

// MarkReplay implements Storage.
func (None) MarkReplay(replay.File) {}

// RulesFiles implements Storage.
func (None) RulesFiles() ([]match.Rules, []error) { return nil, nil }

// Today implements Storage.
func (None) Today() string { return "" }

// RunID implements Storage.
func (None) RunID() string { return "run" }

// KeyLabel implements Desktop.
func (None) KeyLabel(input.Control) string { return "" }

// Rumble implements Desktop.
func (None) Rumble(int, int32, int32) {}

// Clipboard implements Desktop.
func (None) Clipboard() (string, error) { return "", nil }

// SetClipboard implements Desktop.
func (None) SetClipboard(string) error { return nil }

// ShowFolder implements Desktop.
func (None) ShowFolder(string) error { return errNoFiles }

// Host implements netplay.Network.
func (None) Host(string) (netplay.Listener, error) { return nil, errNoNetwork }

// Search implements netplay.Network.
func (None) Search() (netplay.Search, error) { return nil, errNoNetwork }

// Dial implements netplay.Network.
func (None) Dial(string) (netplay.Call, error) { return nil, errNoNetwork }

// DialInvite implements netplay.Network.
func (None) DialInvite(string, nat.Servers) (netplay.Call, error) { return nil, errNoNetwork }

var (
	errNoFiles   = logic.Errorf("file.no_store", "no files are stored in this run")
	errNoNetwork = logic.Errorf("online.no_network", "there is no network in this run")
)
