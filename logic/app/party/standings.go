package party

import (
	"slices"

	"rensa/logic/menu"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// standings returns the panel that shows how an evening stands: a queue, a table or a bracket, according to its format.
func (s Screen) standings(state *turns.State) menu.Panel {
	panel := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 746, H: 536}, Title: s.Shell.Say(text.Formats[state.Format])}
	switch state.Format {
	case turns.WinnerStays:
		panel.Table = s.queue(state)
	case turns.RoundRobin:
		panel.Table = s.league(state)
	case turns.Knockout:
		panel.Bracket = s.bracket(state)
	}
	return panel
}

// queue lists the entrants in the order in which they will play, or by rank once the evening is over.
func (s Screen) queue(state *turns.State) *menu.Table {
	table := &menu.Table{Columns: []menu.Column{
		{Percent: 24, Align: -1},
		{Percent: 48, Align: -1},
		{Percent: 14, Align: 1, Seat: 1},
		{Percent: 14, Align: 1, Seat: 2},
	}}
	table.Add("", s.Shell.Say(text.Name), s.Shell.Say(text.Won), s.Shell.Say(text.Lost))

	_, playing := state.Next()
	order := state.Ranked()
	if playing {
		order = state.Queue()
	}

	for i, number := range order {
		place := text.Number(i + 1)
		own := &state.Standings[number]
		if playing && i < 2 {
			place = s.Shell.Say(text.PlaysNow)
		} else if playing {
			place = s.Shell.Say(text.InLine, text.Number(i-1))
		}
		table.Add(place, s.name(number), text.Number(own.Wins), text.Number(own.Losses))
	}
	return table
}

// league is the table of a round robin. It has a row and a column for each entrant, in the order of their wins.
func (s Screen) league(state *turns.State) *menu.Table {
	ranked := state.Ranked()
	columns := []menu.Column{{Percent: 5}, {Percent: 35, Align: -1}}
	heading := []string{"", s.Shell.Say(text.Name)}
	for i := range ranked {
		columns = append(columns, menu.Column{Percent: int32(48 / len(ranked))})
		heading = append(heading, text.Number(i+1))
	}
	columns = append(columns, menu.Column{Percent: 12, Align: 1, Seat: 1})
	heading = append(heading, s.Shell.Say(text.Won))

	table := &menu.Table{Columns: columns, Rows: [][]string{heading}}
	for i, number := range ranked {
		row := []string{text.Number(i + 1), s.name(number)}
		for _, rival := range ranked {
			row = append(row, resultMark(state, number, rival))
		}
		row = append(row, text.Number(state.Wins(number)))
		table.Add(row...)
	}
	return table
}

// resultMark shows whether an entrant has beaten a rival, has lost to them, or has yet to play them.
func resultMark(state *turns.State, number, rival int) string {
	switch {
	case state.Standings[number].Beat[rival]:
		return "○"
	case state.Standings[rival].Beat[number]:
		return "×"
	case rival == number:
		return ""
	}
	return "-"
}

// bracket is the tree of a knockout. Whoever wins at place i moves up to place i/2.
func (s Screen) bracket(state *turns.State) []menu.Place {
	next, _ := state.Next()
	places := make([]menu.Place, len(state.Bracket))
	for i, number := range state.Bracket {
		places[i].Used = i > 0 && state.Bracket.IsMatch(i)
		if number != turns.Nobody {
			above := state.Bracket[i/2]
			places[i] = menu.Place{
				Name: s.name(number),
				Used: true,
				Next: above == turns.Nobody && slices.Contains(next[:], number),
				Out:  above != turns.Nobody && above != number,
			}
		}
	}
	return places
}
