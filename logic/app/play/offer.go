package play

import "rensa/logic/app/shell"

// addOffer adds to the results a button that turns a dial by a step, if the last matches were one-sided.
func (m *Match) addOffer(*shell.MenuScene) {}
