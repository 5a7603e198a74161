package draw

import (
	"errors"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/app"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/settings"
)

// meeting has this side and a friend with a long name go online, the host first.
func meeting(own, theirs netplay.Plan) func(*scene) {
	return func(s *scene) {
		prefs := settings.Default()
		prefs.Profiles[0].Name, prefs.Profiles[0].Character = "じゅげむじゅげむごこうの", logic.Fuku
		s.friend, s.wire.Weather = app.New(app.Config{Settings: prefs, Network: s.wire}), wire.Weather{Delay: 4, Jitter: 1, Loss: 5}
		steps := []func() error{func() error { return s.app.Meet(own) }, func() error { return s.friend.Meet(theirs) }}
		if own.Address != "" || own.Invite != nil {
			slices.Reverse(steps)
		}
		if err := errors.Join(steps[0](), steps[1]()); err != nil {
			s.tb.Fatal(err)
		}
		s.wait(90)
	}
}

// online has this side join a CPU, which is ready.
func online(who match.Who, games ...match.Game) func(*scene) {
	return func(s *scene) {
		terms := s.setup(match.Versus, who, games...)
		meeting(netplay.Plan{Address: wire.Address, Who: who}, netplay.Plan{Terms: &terms, Who: match.CPU(3), Accept: true})(s)
	}
}

func onlineScreens() map[string]func(*scene) {
	guest, invited := netplay.Plan{Address: wire.Address}, netplay.Plan{Invite: new(wire.Invite)}
	playing := func(games ...match.Game) func(*scene) {
		return then(online(match.Human, games...), press(logic.Confirm), wait(900))
	}
	weather := func(w wire.Weather) func(*scene) { return func(s *scene) { s.wire.Weather = w } }
	return map[string]func(*scene){
		"online-address":   then(show("online"), choosing(3), func(s *scene) { s.tick(&input.Devices{Typed: "[2001:db8:1234:5678:9abc:def0:1234:5678]:47367"}) }),
		"online-nobody":    then(show("online"), choosing(1), wait(700)),
		"online-replied":   then(show("online"), choosing(0), choosing(0), choosing(1), wait(200)),
		"online-knock":     meeting(netplay.Plan{}, guest),
		"online-asking":    meeting(guest, netplay.Plan{}),
		"online-reply":     meeting(invited, netplay.Plan{}),
		"online-no-way":    then(meeting(invited, netplay.Plan{}), choosing(0), wait(200)),
		"online-lobby":     online(match.Human, match.Puyo, match.Tetro),
		"online-more":      then(meeting(netplay.Plan{Accept: true}, guest), choosing(11)),
		"online-countdown": then(online(match.Human, match.Puyo, match.Puyo), press(logic.Confirm), wait(40)),
		"online-poor":      then(playing(match.Tetro, match.Tetro), weather(wire.Weather{Delay: 16}), wait(60)),
		"online-silent":    then(playing(match.Drill, match.Drill), weather(wire.Weather{Down: true}), wait(60)),
		"online-pause":     then(playing(match.Puyo, match.Tetro), press(logic.Pause)),
		"online-lost":      then(playing(match.Puyo, match.Puyo), weather(wire.Weather{Down: true}), wait(netplay.LostTicks+1)),
		"online-results":   then(playing(match.Puyo, match.Puyo), (*scene).waitForMenu, wait(200)),
	}
}

func TestOnlineNoFrameBakesOrAllocates(t *testing.T) {
	s := offscreenScene(t, 640, 360, settings.Default())
	online(match.CPU(3), match.Puyo, match.Tetro)(s)
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.boards.RehearseRound(s.app.Arena())
	said := map[string]bool{}
	for tick := range 1200 {
		s.wire.Down = tick/100 == 5
		s.wait(1)
		s.painter.compose(s.app.Frame(), 0, false)
		if s.painter.Late() > 0 {
			t.Fatalf("tick %d needs sprites that were not rehearsed", tick)
		}
		said[s.app.Arena().Mode.(*view.Line).Holdup] = true
		if tick%50 == 0 && allocs.In(func() { s.painter.compose(s.app.Frame(), 0, false) }) > 0 {
			t.Fatalf("tick %d allocates", tick)
		}
	}
	if len(said) != 2 {
		t.Errorf("the line said %v", said)
	}
}
