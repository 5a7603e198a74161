package screens

import "rensa/logic/menu"

// drawEvening draws how an evening of turns stands.
func (p *Painter) drawEvening(*menu.Menu) {}
