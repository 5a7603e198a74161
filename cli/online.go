package cli

import (
	"cmp"
	"fmt"

	"rensa/logic/match"
	"rensa/logic/nat"
	"rensa/logic/netplay"
	"rensa/logic/replay"
	"rensa/platform/console"
	"rensa/platform/network"
	"rensa/platform/store"
)

// onlineFlags are the flags that host and join share.
type onlineFlags struct {
	*invocation
	launch     Launch
	plan       netplay.Plan
	headless   bool
	stun, turn *string // nil unless the flag is given
}

func (c *invocation) addOnlineFlags() *onlineFlags {
	f := &onlineFlags{invocation: c}
	c.flag("stun", "the STUN `SERVER` for an invite, as host:port, or none", serverFlag(&f.stun, nat.ParseSTUN))
	c.switchFlag(&f.headless, "headless", "play one match in real time without a window")
	c.textFlag(&f.launch.Record, "record", "write the replay to `FILE`")
	c.addWindowFlags(&f.launch)
	return f
}

// serverFlag makes the setter of a flag that names a server.
func serverFlag(server **string, parse func(string) (nat.Server, error)) func(string) error {
	return func(text string) error {
		name, err := nat.CheckServer(text, parse)
		*server = &name
		return err
	}
}

// servers returns the STUN and TURN servers that the flags name, and the usual ones where they name none. A host that
// listens at one address only asks no server unless a flag names it.
func (f *onlineFlags) servers(usual nat.Servers) nat.Servers {
	if at := f.launch.Listen; at.IsValid() && !at.Addr().IsUnspecified() {
		usual = nat.Servers{}
	}
	return nat.Servers{STUN: *cmp.Or(f.stun, &usual.STUN), TURN: *cmp.Or(f.turn, &usual.TURN)}
}

// headlessServers are the servers for an invite without a window. The STUN server is the one setting that
// such a run reads, since a user who has turned it off or named another must not be sent to the default.
func (f *onlineFlags) headlessServers() nat.Servers {
	servers := f.servers(nat.Servers{STUN: nat.DefaultSTUN})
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

// run plays online, with or without a window. It is called once the flags have said whether to host or whom to join.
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

// say prints a line. It ignores an error, because a match is not given up when nobody reads its output.
func (f *onlineFlags) say(line string) { _ = f.print(console.Printable(line) + "\n") }

func (f *onlineFlags) warn(problem string) {
	_, _ = fmt.Fprintln(f.Stderr, "rensa:", console.Printable(problem))
}

// windowPlan returns the plan for going online in a window. The invite or reply code is printed too, if the command
// line has asked for an invite.
func (f *onlineFlags) windowPlan(usual nat.Servers, archive *replay.Replay) netplay.Plan {
	plan := f.plan
	plan.Servers = f.servers(usual)
	plan.Archive = archive
	if plan.MakeInvite || !plan.Hosts() {
		plan.Announce = f.say
	}
	return plan
}

func hostCommand(c *invocation) func() error {
	setup := c.addSetupFlags(withWindow)
	f := c.addOnlineFlags()
	c.flag("listen",
		fmt.Sprintf("wait at `ADDR` alone, such as 127.0.0.1:5000 (default: port %d of every address)", network.Port),
		into(&f.launch.Listen, network.ParseListen))
	c.switchFlag(&f.plan.MakeInvite, "invite", "print an invite code")
	c.switchFlag(&f.plan.Accept, "accept", "let the first guest in without asking")
	c.flag("turn", "the `RELAY` for an invite, as name:password@host:port, or none",
		serverFlag(&f.turn, nat.ParseTURN))

	return func() error { return f.host(setup) }
}

func (f *onlineFlags) host(setup *setupFlags) error {
	if setup.mode != match.Versus {
		return wrongUsage("only versus and swap are played online: leave out --mode")
	}
	for _, flag := range []string{"p3", "p4", "teams"} {
		if f.command.IsSet(flag) {
			return wrongUsage("an online match is one against one: leave out --" + flag)
		}
	}
	if f.command.IsSet("p2") {
		f.warn("--p2 is not used: the guest says who plays seat 2")
	}

	setup.players[netplay.GuestSeat] = match.Idle // The guest's card will replace this.
	if f.headless {
		setup.display = headless
		if !f.command.IsSet("p1") {
			setup.players[netplay.HostSeat] = match.Random
		}
	}
	terms, err := setup.terms()
	if err != nil {
		return err
	}

	f.plan.Terms = terms
	f.plan.Who = setup.players[netplay.HostSeat]
	if f.command.IsSet("seed") {
		f.plan.Seed = &setup.seed
	}
	return f.run()
}

func joinCommand(c *invocation) func() error {
	f := c.addOnlineFlags()
	c.flag("p2",
		"`WHO` plays here: human, idle, random, cpu:1 to cpu:5, or a character and a level "+
			"(default human, or random if headless)",
		into(&f.plan.Who, match.ParseWho))

	return f.join
}

func (f *onlineFlags) join() error {
	if f.headless && f.plan.Who == match.Human {
		if f.command.IsSet("p2") {
			return noWindowFor(f.invocation)
		}
		f.plan.Who = match.Random
	}

	if network.IsCode(f.operand) {
		f.plan.Invite = &f.operand
	} else {
		f.plan.Address = f.operand
	}
	return f.run()
}
