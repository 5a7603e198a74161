package e2e

import "testing"

func TestPadsThatComeBackInTheOtherOrderKeepTheirSeats(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g, look := s.launch(padsBuild, "play --first-to 1"), s.camera("replug")
		g.see("0 countdown 3")
		s.onWindow("windowfocus --sync")
		g.see("1 spawn", "2 spawn")
		g.pads("attach one xbox, attach two nintendo, " + joinBoth)()
		g.eachPiece(1, g.pads("tap one dpleft, tap two dpright"), "1 move -1", "2 move 1")

		// A pause from the third pad would be one that the test has not asked for.
		g.pads("attach spare playstation, wait 5, tap spare start, wait 5, detach spare")()
		g.eachPiece(1, g.pads("tap one b"), "1 rotate 1")

		g.pause(g.pads("detach one, detach two"))
		look()
		g.pads("attach two nintendo, wait 5, tap two x, wait 10")()
		look()
		g.after(g.pads("attach one xbox, wait 5, tap one x, wait 40, tap two b"), "0 resume")
		g.eachPiece(1, g.pads("tap one dpright, tap two dpleft"), "1 move 1", "2 move -1")
		g.stackUp(1, g.pads("tap one dpup"), "2 match_end")
		g.quit()
	})
}

func TestTwoPadsOfOneModelAreAskedWhoseTheyAre(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g, look := s.launch(padsBuild, "play"), s.camera("whose")
		g.see("0 countdown 3")
		s.onWindow("windowfocus --sync")
		g.see("1 spawn", "2 spawn")
		g.pads("attach one, attach two, " + joinBoth)()
		g.pause(g.pads("detach one, detach two"))
		g.pads("attach two, attach one, wait 40, tap two a")()
		look()
		g.after(g.pads(taps("two", "dpup a")+", wait 10, tap one a, wait 10, tap one start"), "0 resume")
		g.eachPiece(1, g.pads("tap one dpright, tap two dpleft"), "1 move 1", "2 move -1")
		g.quit()
	})
}
