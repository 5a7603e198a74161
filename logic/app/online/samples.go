package online

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/text"
)

// useSampleNetwork moves the screens to an imaginary network, where a host waits.
func (o *Screens) useSampleNetwork() *wire.Wire {
	network := wire.New(1)
	network.Delay = 1
	o.links.Network = network
	// On the imaginary network, hosting cannot fail.
	_, _ = network.Host(o.Shell.Say(text.Characters[logic.Fuku]))
	return network
}

// SampleSearch shows a search that has found a host, for a screenshot.
func (o *Screens) SampleSearch() {
	o.useSampleNetwork()
	o.search()
}

// SampleHosting shows a host who waits, for a screenshot.
func (o *Screens) SampleHosting() {
	o.useSampleNetwork()
	o.host()
}

// SampleLobby shows a lobby with a guest who is ready, for a screenshot.
func (o *Screens) SampleLobby() {
	network := o.useSampleNetwork()
	o.meetFromMenu(netplay.Plan{Accept: true})

	call, _ := network.Dial(wire.Address)
	card := netplay.Card{Name: o.Shell.Say(text.Characters[logic.Fuku]), Kit: loadout.NewKit(logic.Fuku)}
	guest := netplay.Join(call, netplay.Config{Release: o.links.Release, Card: card})

	var idle input.Tick
	for range logic.TicksPerSecond / 4 {
		network.Tick()
		guest.Tick(nil, nil)
		guest.SetReady(true)
		o.Shell.Background(&idle)
		o.Shell.Refresh()
	}
	o.Shell.Background = nil
}
