// Package online is the screens for playing over a network: finding the other player, the lobby, and
// the Driver of their matches. Start with Screens, and then onlineScene, which lasts for one connection.
package online

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/nat"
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
	Servers nat.Servers

	Who     match.Who      // plays here
	Archive *replay.Replay // gets the rounds, if it is set

	Terms    *match.Setup // that the host has fixed, if any
	Seed     *uint64
	Accept   bool              // the first guest without asking
	Announce func(code string) // hears of an invite or a reply; a host who sets it makes an invite at once
}

// Screens is the ways to find another player. It opens no socket until one is chosen.
type Screens struct {
	*widgets.VersusTerms
	links Links
}

// Open offers the ways to find another player.
func (o *Screens) Open() {
	sh := o.Shell
	sh.OpenMenu(text.Online, func(m *shell.MenuScene) {
		m.Body = sh.Say(text.OnlineBody)
		m.Button(text.HostMatch, func() { o.try(Meeting{}) }).Note = sh.Say(text.HostNote)
		m.Button(text.FindHost, o.search).Note = sh.Say(text.FindNote)
		m.Button(text.UseInvite, func() {
			if code, err := o.Seats.Desktop.Clipboard(); !sh.Failed(text.BadClipboard, err) {
				o.try(Meeting{Invite: &code})
			}
		}).Note = sh.Say(text.InviteNote)
		m.Button(text.TypeAddress, o.typeAddress).Note = sh.Say(text.AddressNote)
		m.BackButton()
	})
}

func (o *Screens) try(m Meeting) {
	m.Servers = o.Settings.Servers
	o.Shell.Refused(o.Meet(m))
}

// Meet hosts or joins, and shows the screen that waits for the other player.
func (o *Screens) Meet(m Meeting) (err error) {
	r := &onlineScene{Screens: o, Meeting: m}
	switch {
	case m.Invite != nil:
		r.call, err = o.links.Network.Use(*m.Invite, m.Servers)
	case m.Address != "":
		r.call, err = o.links.Network.Dial(m.Address)
	default:
		r.door, err = o.links.Network.Host(r.card().Name)
	}
	if err == nil {
		r.open()
	}
	return err
}

func (o *Screens) typeAddress() {
	field := shell.LineField{Label: text.Address, Help: text.AddressNote, Sets: [][2]string{text.AddressLetters}, Limit: settings.MaxAddress}
	field.Open(o.Shell, o.Seats.OnPad, o.Settings.Address, func(address string) {
		o.Settings.Address = address
		o.Shell.SettingsChanged()
		if address != "" {
			o.try(Meeting{Address: address})
		}
	})
}

func (o *Screens) search() {
	sh := o.Shell
	search, err := o.links.Network.Search()
	if sh.Refused(err) {
		return
	}
	found := search.Found()
	m := sh.OpenMenu(text.Searching, func(m *shell.MenuScene) {
		m.Body = sh.Say(text.SearchBody)
		if m.Age >= hintTicks && found == nil {
			m.Body = sh.Say(text.FirewallHelp)
		}
		for _, host := range found {
			m.Add(menu.Item{Label: cmp.Or(host.Name, sh.Say(text.Somebody)), Value: host.Address, Choose: m.Closing(func() { o.try(Meeting{Address: host.Address}) })})
		}
		m.BackButton()
	})
	m.OnClose = search.Close
	m.Hook = func(*input.Tick) bool {
		now := search.Found()
		sh.InvalidateIf(m.Age == hintTicks || !slices.Equal(now, found))
		found = now
		return false
	}
}

// Links lead from the online screens to the network and the rest of the game.
type Links struct {
	Network  netplay.Network
	Release  string // of this program
	NewMatch play.Maker
	NewSeed  func() uint64
}

// New returns the ways to find another player, who will be offered the given terms.
func New(terms *widgets.VersusTerms, links Links) *Screens {
	return &Screens{VersusTerms: terms, links: links}
}
