//go:build routers

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// joins reports whether an invite, and its reply if there is one, bring two programs together.
func joins(t *testing.T, hostRouter, guestRouter string, relayed bool) bool {
	n, s := newInternet(t), bareSofa(t).online()
	host := s.spawn("ip", inside(n.home(hostRouter)[0], plainBuild, "host --headless --invite --stun "+serverAddress+" --turn "+n.turn(relayed)))
	invite := host.prints(`RENSA-INVITE-\w+\n`)
	guest := s.spawn("ip", inside(n.home(guestRouter)[0], plainBuild, "join --headless --stun "+serverAddress+" "+invite))
	if reply := guest.prints(`RENSA-REPLY-\w+\n|Connected`); reply != "Connected" {
		host.types(reply)
	}
	for end := time.Now().Add(12 * time.Second); guest.find("Connected") == "" && time.Now().Before(end); {
		time.Sleep(50 * time.Millisecond)
	}
	return guest.find("Connected") != ""
}

// The table in docs/online.md comes from here.
func TestRouterPairings(t *testing.T) {
	t.Parallel()
	for host := range routers {
		for guest := range routers {
			pairing := host + " to " + guest
			t.Run(pairing, func(t *testing.T) {
				t.Parallel()
				want := pairing != "symmetric to symmetric" && pairing != "symmetric to port-restricted" && pairing != "port-restricted to symmetric"
				if got := joins(t, host, guest, false); got != want {
					t.Errorf("joined: %v", got)
				} else if !got && !joins(t, host, guest, true) {
					t.Error("not even the relay joins them")
				}
			})
		}
	}
}

// friend is one of two people, each with a window and a pad.
type friend struct {
	*game
	look func()
}

// toOnline has the settings name the test's own servers, and goes from the title to the Online screen.
func toOnline(t *testing.T, computer, series, language, turn string) friend {
	need(t, "xclip")
	s := newSofa(t).online()
	s.write("settings.toml", fmt.Sprintf("language = %q\nfirst_to = 1\nstun_server = %q\nturn_server = %q\n", language, serverAddress, turn))
	f := friend{s.launch("ip", inside(computer, padsBuild, "")), s.camera(series)}
	s.onWindow("windowfocus --sync")
	f.pads("attach one, wait 5, tap one a, wait 10, " + taps("one", "dpright dpright dpright a"))()
	return f
}

func (f friend) tap(buttons string) { f.pads("wait 10, " + taps("one", buttons))() }

// copied repeats a press until a code is on the clipboard.
func (f friend) copied(kind string, press func()) (code string) {
	f.waitFor("a code", func() bool {
		press()
		time.Sleep(500 * time.Millisecond)
		clip, _ := command(f.t.Context(), f.env, "xclip", "-o", "-selection", "clipboard").Output() // it fails while that is empty
		code = string(clip)
		return strings.HasPrefix(code, "RENSA-"+kind)
	})
	return code
}

func (f friend) receives(code string) {
	clip := command(f.t.Context(), f.env, "xclip", "-quiet", "-selection", "clipboard")
	clip.Stdin = strings.NewReader("here it is: " + code + "\n")
	must(f.t, clip.Start())
	f.t.Cleanup(func() { _ = clip.Wait() })
	time.Sleep(500 * time.Millisecond)
}

// playTogether goes from the lobby through a match, with a pause in it, into the rematch.
func playTogether(host, guest friend) {
	both := func(act func(friend), patterns ...string) {
		act(host)
		act(guest)
		host.see(patterns...)
		guest.see(patterns...)
	}
	both(func(friend) {}, "0 connect")
	both(func(f friend) { f.look(); f.tap("a") }, "1 spawn", "2 spawn")
	guest.eachPiece(2, guest.pads("tap one dpleft"), "2 move -1")
	host.see("2 move -1")
	host.pause(host.pads("tap one start"))
	both(func(f friend) { f.look() })
	host.tap("start")
	both(func(friend) {}, "0 resume")
	guest.look()
	guest.stackUp(2, guest.pads("tap one dpup"), "1 match_end")
	host.see("1 match_end")
	host.pads("wait 130, tap one a")()
	both(func(f friend) { time.Sleep(time.Second); f.look() })
	guest.pads("wait 130, tap one a")()
	both(func(friend) {}, "0 countdown 3")
	host.quit()
	guest.see("0 disconnect")
	guest.look()
	guest.quit()

	var replays [2]string
	for i, f := range [...]friend{host, guest} {
		names, err := filepath.Glob(f.path("replays/*.rensa"))
		must(f.t, err)
		replays[i] = read(f.t, names[0])
		if f.verify(names[0]) != [2]int{1, 0} {
			f.t.Errorf("%s is not the host's win", names[0])
		}
	}
	if replays[0] != replays[1] {
		host.t.Error("the two replays differ")
	}
}

func TestTwoWindowsFindEachOtherAtHome(t *testing.T) {
	home := newInternet(t).home("port-restricted")
	host, guest := toOnline(t, home[0], "home-host", "en", ""), toOnline(t, home[1], "home-guest", "ja", "")
	host.tap("a")
	time.Sleep(time.Second)
	guest.tap("dpdown a")
	time.Sleep(3 * time.Second)
	guest.look()
	guest.tap("a")
	host.see("0 knock")
	host.look()
	host.tap("dpup a")
	playTogether(host, guest)
}

func TestRouterHomesHaveNoSocketUntilASearchAndNoneOffline(t *testing.T) {
	for _, offline := range []bool{true, false} {
		s, computer := newSofa(t), newInternet(t).home("full cone")[0]
		if !offline {
			s.online()
		}
		open := func() bool {
			sockets, err := command(t.Context(), nil, "ss", "-N", computer, "-Htua").Output()
			must(t, err)
			return len(sockets) > 0
		}
		f := friend{game: s.launch("ip", inside(computer, padsBuild, ""))}
		s.onWindow("windowfocus --sync")
		f.pads("attach one, wait 5, tap one a")()
		f.tap("dpright dpright dpright a")
		if open() {
			t.Error("the Online screen has opened a socket")
		}
		f.tap("dpdown a")
		time.Sleep(time.Second)
		if open() == offline {
			t.Errorf("offline is %v, and so is whether the search has a socket", offline)
		}
		f.quit()
	}
}

func TestTwoWindowsMeetByInvite(t *testing.T) {
	for name, kind := range map[string]string{"punched": "port-restricted", "relayed": "symmetric"} {
		t.Run(name, func(t *testing.T) {
			n := newInternet(t)
			host := toOnline(t, n.home(kind)[0], name+"-host", "ja", n.turn(name == "relayed"))
			guest := toOnline(t, n.home(kind)[0], name+"-guest", "en", "")
			guest.receives(host.copied("INVITE", func() { host.tap("a") }))
			host.look()
			guest.tap("dpdown dpdown a")
			host.receives(guest.copied("REPLY", func() { guest.tap("a") }))
			guest.look()
			host.tap("dpdown a")
			playTogether(host, guest)
		})
	}
}
