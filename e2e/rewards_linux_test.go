package e2e

import (
	"fmt"

	"rensa/logic/app/wardrobe"
)

// awaitReward waits for the celebration with which everybody together has the given number of rewards. It then holds the
// pads back until the celebration's buttons have appeared.
func (g *game) awaitReward(total int) {
	g.t.Helper()
	g.waitFor(fmt.Sprint("reward ", total), func() bool {
		roster := g.roster()
		given := len(roster.Guests.Wardrobe.Given)
		for _, person := range roster.People {
			given += len(person.Wardrobe.Given)
		}
		return given == total
	})
	g.pads(fmt.Sprint("wait ", wardrobe.LeastTicks+10))()
}
