package cli

import (
	"cmp"
	"fmt"

	"rensa/logic/app"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/platform/console"
	"rensa/platform/network"
	"rensa/platform/store"
)

// onlineFlags are what host and join share.
type onlineFlags struct {
	*call
	launch     Launch
	meeting    app.Meeting
	headless   bool
	stun, turn *string // nil unless given
}

func (c *call) addOnlineFlags() *onlineFlags {
	f := &onlineFlags{call: c}
	c.flag("stun", "the STUN `SERVER` for an invite, as host:port, or none", serverFlag(&f.stun, netplay.ParseSTUN))
	c.switchFlag(&f.headless, "headless", "play one match in real time without a window")
	c.textFlag(&f.launch.Record, "record", "write the replay to `FILE`")
	c.addWindowFlags(&f.launch)
	return f
}

func serverFlag(server **string, parse func(string) (netplay.Server, error)) func(string) error {
	return func(text string) error {
		name, err := netplay.CheckServer(text, parse)
		*server = &name
		return err
	}
}

// servers lays the flags over those that would be used otherwise. A host that keeps to one address asks no server unless told to.
func (f *onlineFlags) servers(usual netplay.Servers) netplay.Servers {
	if at := f.launch.Listen; at.IsValid() && !at.Addr().IsUnspecified() {
		usual = netplay.Servers{}
	}
	return netplay.Servers{STUN: *cmp.Or(f.stun, &usual.STUN), TURN: *cmp.Or(f.turn, &usual.TURN)}
}

// headlessServers are the servers for an invite without a window. The STUN server is the one setting that
// such a run reads, since a user who has turned it off or named another must not be sent to the default.
func (f *onlineFlags) headlessServers() netplay.Servers {
	servers := f.servers(netplay.Servers{STUN: netplay.DefaultSTUN})
	if f.stun != nil || servers.STUN == "" {
		return servers
	}
	prefs, problems := store.Open().LoadSettings()
	for _, problem := range problems {
		f.warn(problem.Error())
	}
	servers.STUN = prefs.Servers.STUN
	return servers
}

func (f *onlineFlags) run() error {
	if f.launch.Record != "" {
		if err := store.CheckWritable(f.launch.Record); err != nil {
			return err
		}
	}
	if f.headless {
		return f.playHeadless()
	}
	f.launch.online = f
	return f.OpenWindow(f.launch)
}

// say prints a line. A match is not given up because nobody reads of it.
func (f *onlineFlags) say(line string) { _ = f.print(console.Printable(line) + "\n") }

func (f *onlineFlags) warn(problem string) {
	_, _ = fmt.Fprintln(f.Stderr, "rensa:", console.Printable(problem))
}

func hostCommand(c *call) func() error {
	var invite bool
	setup := c.addSetupFlags(withWindow)
	f := c.addOnlineFlags()
	c.flag("listen", fmt.Sprintf("wait at `ADDR` alone, such as 127.0.0.1:5000 (default: port %d of every address)", network.Port), into(&f.launch.Listen, network.ParseListen))
	c.switchFlag(&invite, "invite", "print an invite code")
	c.switchFlag(&f.meeting.Accept, "accept", "let the first guest in without asking")
	c.flag("turn", "the `RELAY` for an invite, as name:password@host:port, or none", serverFlag(&f.turn, netplay.ParseTURN))
	return func() (err error) {
		if setup.mode != match.Versus {
			return wrongUsage("only versus is played online: leave out --mode")
		} else if c.command.IsSet("p2") {
			f.warn("--p2 is not used: the guest says who plays seat 2")
		}
		setup.players[1] = match.Idle
		if f.headless {
			setup.display = headless
			if !c.command.IsSet("p1") {
				setup.players[0] = match.Random
			}
		}
		f.meeting.Terms, err = setup.setup()
		if err != nil {
			return err
		}
		f.meeting.Who = setup.players[0]
		if c.command.IsSet("seed") {
			f.meeting.Seed = &setup.seed
		}
		if invite {
			f.meeting.Announce = f.say
		}
		return f.run()
	}
}

func joinCommand(c *call) func() error {
	f := c.addOnlineFlags()
	c.flag("p2", "`WHO` plays here: human, idle, random, cpu:1 to cpu:5, or a character and a level (default human, or random if headless)", into(&f.meeting.Who, match.ParseWho))
	return func() error {
		if f.headless && f.meeting.Who == match.Human {
			f.meeting.Who = match.Random
			if c.command.IsSet("p2") {
				return noWindowFor(c)
			}
		}
		f.meeting.Announce = f.say
		if network.IsCode(c.operand) {
			f.meeting.Invite = &c.operand
		} else {
			f.meeting.Address = c.operand
		}
		return f.run()
	}
}
