package screens

import (
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// DrawSofa draws the pads that have joined over a menu.
func (p *Painter) DrawSofa(*view.Sofa, *menu.Menu) {}
