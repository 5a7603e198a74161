// Package online is the screens for playing over a network: finding the other player, the lobby, and
// the Driver of their matches. The steps themselves are those of netplay.Flow.
// Start with Screens, and then read onlineScene, which shows one flow.
package online

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// hintTicks is how long a search finds nobody before the screen says what may be wrong.
const hintTicks = 10 * logic.TicksPerSecond

// Screens offers the ways to find another player. It opens no socket until one of them is chosen.
type Screens struct {
	*widgets.VersusTerms
	links Links
}

// Links lead from the online screens to the network and the rest of the game.
type Links struct {
	Network  netplay.Network
	Release  string // this program's version
	NewMatch play.Maker
	NewSeed  func() uint64
}

// New returns the online screens. A host offers the rules, rounds and stage that terms holds.
func New(terms *widgets.VersusTerms, links Links) *Screens {
	return &Screens{VersusTerms: terms, links: links}
}

// Open shows the menu of the ways to find another player.
func (o *Screens) Open() {
	sh := o.Shell
	sh.OpenMenu(text.Online, func(m *shell.MenuScene) {
		m.Body = sh.Say(text.OnlineBody)
		m.Button(text.HostMatch, o.host).Note = sh.Say(text.HostNote)
		m.Button(text.FindHost, o.search).Note = sh.Say(text.FindNote)
		m.Button(text.UseInvite, o.pasteInvite).Note = sh.Say(text.InviteNote)
		m.Button(text.TypeAddress, o.typeAddress).Note = sh.Say(text.AddressNote)
		m.BackButton()
	})
}

// Meet hosts or joins, and shows the screen that waits for the other player.
func (o *Screens) Meet(plan netplay.Plan) error {
	scene := &onlineScene{Screens: o}
	return scene.open(plan)
}

// meetFromMenu is Meet with the servers of the settings. It shows an error as a notice.
func (o *Screens) meetFromMenu(plan netplay.Plan) {
	plan.Servers = o.Settings.Servers
	err := o.Meet(plan)
	o.Shell.Refused(err)
}

func (o *Screens) host() { o.meetFromMenu(netplay.Plan{}) }

func (o *Screens) pasteInvite() {
	if code, ok := o.paste(); ok {
		o.meetFromMenu(netplay.Plan{Invite: &code})
	}
}

// paste returns the text on the clipboard, or tells the player why that cannot be read.
func (o *Screens) paste() (pasted string, ok bool) {
	pasted, err := o.Seats.Desktop.Clipboard()
	o.Shell.Failed(text.BadClipboard, err)
	return pasted, err == nil
}

func (o *Screens) typeAddress() {
	field := shell.LineField{
		Label: text.Address,
		Help:  text.AddressNote,
		Sets:  [][2]string{text.AddressLetters},
		Limit: settings.MaxAddress,
	}
	field.Open(o.Shell, o.Seats.OnPad, o.Settings.Address, func(address string) {
		o.Settings.Address = address
		o.Shell.SettingsChanged()
		if address != "" {
			o.meetFromMenu(netplay.Plan{Address: address})
		}
	})
}

// search lists the hosts on the home network, for as long as its menu is open.
func (o *Screens) search() {
	sh := o.Shell
	search, err := o.links.Network.Search()
	if err != nil {
		sh.Refused(err)
		return
	}

	found := search.Found()
	m := sh.OpenMenu(text.Searching, func(m *shell.MenuScene) { o.searchPage(m, found) })
	m.OnClose = search.Close
	m.Hook = func(*input.Tick) bool {
		now := search.Found()
		sh.InvalidateIf(m.Age == hintTicks || !slices.Equal(now, found))
		found = now
		return false
	}
}

func (o *Screens) searchPage(m *shell.MenuScene, found []netplay.Found) {
	sh := o.Shell
	m.Body = sh.Say(text.SearchBody)
	if m.Age >= hintTicks && found == nil {
		m.Body = sh.Say(text.FirewallHelp)
	}

	for _, host := range found {
		name := cmp.Or(host.Name, sh.Say(text.Somebody))
		join := func() { o.meetFromMenu(netplay.Plan{Address: host.Address}) }
		m.Add(menu.Item{Label: name, Value: host.Address, Choose: m.Closing(join)})
	}
	m.BackButton()
}
