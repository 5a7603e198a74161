package app

import (
	"errors"

	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

// Storage keeps what outlasts a run. An error names the file and the cause; the
// app shows each once and plays on.
type Storage interface {
	SaveSettings(*settings.Settings) error
	SaveScores(*settings.Scores) error
	// ChangePeople does to the stored roster what has been done to the app's.
	ChangePeople([]people.Change) error
	ReplayStorage
	PositionStorage
	// RulesFiles reads the user's rules folder, with an error for each bad file.
	RulesFiles() ([]match.Rules, []error)
	// Today is the date as YYYY-MM-DD.
	Today() string
}

// ReplayStorage is the folder of replays.
type ReplayStorage interface {
	// SaveReplay stores a replay as an automatic one, and drops the oldest of those.
	SaveReplay(*replay.Replay) (name string, err error)
	// Replays lists the stored replays, newest first, without reading them.
	Replays() ([]replay.File, error)
	LoadReplay(replay.File) (*replay.Replay, error)
	// KeepReplay marks a replay as one that is never dropped, or takes the mark off.
	KeepReplay(file replay.File, keep bool) (replay.File, error)
}

// PositionStorage is the positions that were saved in training.
type PositionStorage interface {
	Positions() (settings.Positions, error)
	// ChangePositions changes them as they are stored now, so that those of another running copy stay.
	ChangePositions(func(settings.Positions) settings.Positions) error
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

// nullHost is the Storage, Desktop and Network of a run that has none, such as a screenshot.
type nullHost struct{}

func (nullHost) SaveSettings(*settings.Settings) error                 { return nil }
func (nullHost) SaveScores(*settings.Scores) error                     { return nil }
func (nullHost) SaveReplay(*replay.Replay) (string, error)             { return "", nil }
func (nullHost) ChangePeople([]people.Change) error                    { return nil }
func (nullHost) Replays() ([]replay.File, error)                       { return nil, nil }
func (nullHost) LoadReplay(replay.File) (*replay.Replay, error)        { return nil, errNoFiles }
func (nullHost) KeepReplay(f replay.File, _ bool) (replay.File, error) { return f, errNoFiles }
func (nullHost) RulesFiles() ([]match.Rules, []error)                  { return nil, nil }
func (nullHost) Today() string                                         { return "" }
func (nullHost) KeyLabel(input.Control) string                         { return "" }
func (nullHost) Rumble(int, int32, int32)                              {}
func (nullHost) Clipboard() (string, error)                            { return "", nil }
func (nullHost) SetClipboard(string) error                             { return nil }

func (nullHost) Positions() (settings.Positions, error)                            { return nil, nil }
func (nullHost) ChangePositions(func(settings.Positions) settings.Positions) error { return errNoFiles }

func (nullHost) Host(string) (netplay.Door, error)                 { return nil, errNoNetwork }
func (nullHost) Search() (netplay.Search, error)                   { return nil, errNoNetwork }
func (nullHost) Dial(string) (netplay.Call, error)                 { return nil, errNoNetwork }
func (nullHost) Use(string, netplay.Servers) (netplay.Call, error) { return nil, errNoNetwork }

var (
	errNoFiles   = errors.New("no files are stored in this run")
	errNoNetwork = errors.New("there is no network in this run")
)
