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
	// ChangePeople does to the stored roster what has been done to the app's. It saves all the changes or none.
	ChangePeople([]people.Change)
	ChangeScores(settings.ScoreChange)
	ChangePositions(settings.PositionChange)
	// Latest returns the stored people, scores and positions if they have changed since it last did,
	// or else nil. They hold every change that it has been given, and those of other running copies.
	Latest() *settings.Saved
	// Problems returns what has gone wrong with saving since the last call. Each names the file and the cause.
	Problems() []error
	ReplayStorage
	// RulesFiles reads the user's rules folder, with an error for each bad file.
	RulesFiles() ([]match.Rules, []error)
	// Today is the date as YYYY-MM-DD.
	Today() string
	// RunID differs from that of every other run of the game.
	RunID() string
}

// ReplayStorage is the folder of replays.
type ReplayStorage interface {
	// SaveReplay stores a replay as an automatic one, and drops the oldest of those.
	// The name serves for LoadReplay and in a people.Match.
	SaveReplay(*replay.Replay) (name string)
	// Replays lists the stored replays, newest first, without reading them.
	Replays() ([]replay.File, error)
	LoadReplay(replay.File) (*replay.Replay, error)
	// MarkReplay stores a file's Kept, which says that it is never dropped.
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
}

// None is the Storage, Desktop and Network of a run that has none, such as a screenshot.
type None struct{}

func (None) SaveSettings(*settings.Settings)                {}
func (None) ChangePeople([]people.Change)                   {}
func (None) ChangeScores(settings.ScoreChange)              {}
func (None) ChangePositions(settings.PositionChange)        {}
func (None) Latest() *settings.Saved                        { return nil }
func (None) Problems() []error                              { return nil }
func (None) SaveReplay(*replay.Replay) string               { return "" }
func (None) Replays() ([]replay.File, error)                { return nil, nil }
func (None) LoadReplay(replay.File) (*replay.Replay, error) { return nil, errNoFiles }
func (None) MarkReplay(replay.File)                         {}
func (None) RulesFiles() ([]match.Rules, []error)           { return nil, nil }
func (None) Today() string                                  { return "" }
func (None) RunID() string                                  { return "run" }

func (None) KeyLabel(input.Control) string { return "" }
func (None) Rumble(int, int32, int32)      {}
func (None) Clipboard() (string, error)    { return "", nil }
func (None) SetClipboard(string) error     { return nil }

func (None) Host(string) (netplay.Listener, error)                { return nil, errNoNetwork }
func (None) Search() (netplay.Search, error)                      { return nil, errNoNetwork }
func (None) Dial(string) (netplay.Call, error)                    { return nil, errNoNetwork }
func (None) DialInvite(string, nat.Servers) (netplay.Call, error) { return nil, errNoNetwork }

var (
	errNoFiles   = logic.Errorf("file.no_store", "no files are stored in this run")
	errNoNetwork = logic.Errorf("online.no_network", "there is no network in this run")
)
