package replays

import (
	"strings"
	"unicode/utf8"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// These are counts of letters in a line of the list.
const (
	namesRoom  = 24 // for the names of three or four seats together
	giantsRoom = 8  // what the giant of a boss fight takes of that
)

// whoPlayed says who played against whom, such as "Ada & Ben vs Cy".
func whoPlayed(sh *shell.Shell, setup *match.Setup, names [logic.MaxSeats]string) string {
	var teams []string
	for seat := range setup.Boards() {
		mates := setup.Mates(seat)
		if first, _ := mates.First(); first != seat {
			continue
		}
		team := names[seat]
		for mate := range mates.Without(seat).All() {
			team = sh.Say(text.Mates, team, names[mate])
		}
		teams = append(teams, team)
	}
	if setup.Mode == match.Boss {
		teams = append(teams, sh.Say(text.GiantName, sh.Say(text.Characters[setup.Boss.Giant])))
	}

	line := teams[0]
	for _, team := range teams[1:] {
		line = sh.Say(text.Against, line, team)
	}
	return line
}

// shortNames returns the seats' names, with the longer ones cut if all of them do not fit in a line of the list.
func shortNames(arena *view.Arena) [logic.MaxSeats]string {
	names := arena.Names
	letters := namesRoom
	if arena.IsFight() {
		letters -= giantsRoom
	}
	if arena.Setup.IsDuel() || utf8.RuneCountInString(strings.Join(names[:], "")) <= letters {
		return names
	}

	room := letters / arena.Setup.Boards()
	for seat, name := range names {
		if utf8.RuneCountInString(name) > room {
			start, _ := logic.FitName(name, room-1)
			names[seat] = start + "…"
		}
	}
	return names
}
