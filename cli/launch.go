package cli

import (
	"math"
	"net/netip"

	"rensa/logic/app"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// Launch is what the command line asks of the window. With nothing to play
// or watch, it opens on the title screen.
type Launch struct {
	Setup  *match.Setup   // a match to play, which has passed Check
	Replay *replay.Replay // a replay to watch, which has passed Verify

	Listen netip.AddrPort // where a host waits, if --listen is given
	online *onlineFlags   // how to host or join, or nil

	Seed      uint64
	SeedGiven bool // if it is false, the window chooses a seed

	Record string // a file for the replay
	Events string // a file for the event log
	Ticks  int    // how many ticks to quit after, or 0 for never
	Stats  bool   // print figures at exit
}

// enter goes into the match or the replay, if there is one. A match adds its rounds to archive, unless that is nil.
func (launch Launch) enter(game *app.App, archive *replay.Replay) {
	if launch.Replay != nil {
		game.Watch(launch.Replay)
	} else if launch.Setup != nil {
		game.Play(*launch.Setup, launch.Seed, archive)
	}
}

// addWindowFlags defines the flags of every command that opens the window.
func (c *invocation) addWindowFlags(launch *Launch) {
	c.textFlag(&launch.Events, "events", "write each event to `FILE` as a line of JSON")
	c.numberFlag(&launch.Ticks, "ticks", 1, math.MaxInt32, "quit after `N` ticks; a second has 60")
	c.switchFlag(&launch.Stats, "stats", "print frame and audio figures as JSON at exit")
}

func titleCommand(c *invocation) func() error {
	var launch Launch
	var version bool
	c.addWindowFlags(&launch)
	c.addSeedFlag(&launch.Seed)
	c.switchFlag(&version, "version", "print the version")

	return func() error {
		if version {
			return c.printVersion()
		}
		launch.SeedGiven = c.command.IsSet("seed")
		return c.OpenWindow(launch)
	}
}
