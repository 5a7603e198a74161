package screens

import "rensa/logic/menu"

// drawLineup draws the set-up of a versus match.
func (p *Painter) drawLineup(*menu.Menu) {}
