package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// hintTicks is how long nobody has come when the screen starts to say why that may be.
const hintTicks = 10 * logic.TicksPerSecond

// Meeting is how an online evening begins. The menus need only its first three values.
type Meeting struct {
	Address string  // to join by, or else
	Invite  *string // a code; with neither, it hosts
	Servers netplay.Servers

	Who     match.Who      // plays here
	Archive *replay.Replay // gets the rounds, if it is set

	Terms    *match.Setup // that the host has fixed, if any
	Seed     *uint64
	Accept   bool              // the first guest without asking
	Announce func(code string) // hears of an invite or a reply; a host who sets it makes an invite at once
}

// online is the ways to find another player. It opens no socket until one is chosen.
type online struct {
	*versus
	network netplay.Network
	release string
	newPlay func(match.Setup) *play
	newSeed func() uint64
}

func (o *online) open() {
	sh := o.sh
	sh.open(text.Online, func(m *menuScene) {
		m.Body = sh.say(text.OnlineBody)
		m.Button(text.HostMatch, func() { o.try(Meeting{}) }).Note = sh.say(text.HostNote)
		m.Button(text.FindHost, o.search).Note = sh.say(text.FindNote)
		m.Button(text.UseInvite, func() {
			if code, err := o.seats.desktop.Clipboard(); !sh.failed(text.BadClipboard, err) {
				o.try(Meeting{Invite: &code})
			}
		}).Note = sh.say(text.InviteNote)
		m.Button(text.TypeAddress, o.typeAddress).Note = sh.say(text.AddressNote)
		m.backButton()
	})
}

func (o *online) try(m Meeting) {
	m.Servers = o.prefs.Servers
	o.sh.refused(o.meet(m))
}

func (o *online) meet(m Meeting) (err error) {
	r := &room{online: o, Meeting: m}
	switch {
	case m.Invite != nil:
		r.call, err = o.network.Use(*m.Invite, m.Servers)
	case m.Address != "":
		r.call, err = o.network.Dial(m.Address)
	default:
		r.door, err = o.network.Host(r.card().Name)
	}
	if err == nil {
		r.open()
	}
	return err
}

func (o *online) typeAddress() {
	field := speller{text.Address, text.AddressNote, [][2]string{text.AddressLetters}, settings.MaxAddress}
	field.open(o.sh, o.seats.onPad, o.prefs.Address, func(address string) {
		o.prefs.Address = address
		o.sh.changed()
		if address != "" {
			o.try(Meeting{Address: address})
		}
	})
}

func (o *online) search() {
	sh := o.sh
	search, err := o.network.Search()
	if sh.refused(err) {
		return
	}
	found := search.Found()
	m := sh.open(text.Searching, func(m *menuScene) {
		m.Body = sh.say(text.SearchBody)
		if m.age >= hintTicks && found == nil {
			m.Body = sh.say(text.FirewallHelp)
		}
		for _, host := range found {
			m.Add(menu.Item{Label: cmp.Or(host.Name, sh.say(text.Somebody)), Value: host.Address, Choose: m.closing(func() { o.try(Meeting{Address: host.Address}) })})
		}
		m.backButton()
	})
	m.closed = search.Close
	m.hook = func(*input.Tick) bool {
		now := search.Found()
		sh.stale = sh.stale || m.age == hintTicks || !slices.Equal(now, found)
		found = now
		return false
	}
}
