package widgets

import (
	"slices"

	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// AddKitAgainst is AddKit for somebody whose rivals are known. Its dial is the one that they play those rivals with.
func AddKitAgainst(m *shell.MenuScene, seats *seating.Seats, who seating.Side, rivals []seating.Side, game match.Game) {
	AddKit(m, seats, who, game)
	isDial := func(item menu.Item) bool { return item.Label == m.Shell.Say(text.Handicap) }
	item := &m.Items[slices.IndexFunc(m.Items, isDial)]

	dial := seats.Roster.Dial(who, rivals)
	item.Value = DialName(m.Shell, dial)
	item.Note = DialWords(m.Shell, dial, game)
	item.Change = func(step int) { seats.Roster.SetDial(who, rivals, dial.Turned(step)) }
}
