package party

import (
	"slices"

	"rensa/logic/menu"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// standings is an evening's queue, table or bracket.
func (e Screen) standings(state *turns.State) menu.Panel {
	panel := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 746, H: 536}, Title: e.Shell.Say(text.Formats[state.Format])}
	switch state.Format {
	case turns.WinnerStays:
		panel.Table = e.queue(state)
	case turns.RoundRobin:
		panel.Table = e.league(state)
	case turns.Knockout:
		panel.Bracket = e.bracket(state)
	}
	return panel
}

func (e Screen) queue(state *turns.State) *menu.Table {
	table := &menu.Table{Columns: []menu.Column{{Percent: 24, Align: -1}, {Percent: 48, Align: -1}, {Percent: 14, Align: 1, Seat: 1}, {Percent: 14, Align: 1, Seat: 2}}}
	table.Add("", e.Shell.Say(text.Name), e.Shell.Say(text.Won), e.Shell.Say(text.Lost))
	_, playing := state.Next()
	order := state.Ranked()
	if playing {
		order = state.Queue()
	}
	for i, number := range order {
		place := text.Number(i + 1)
		own := &state.Standings[number]
		if playing && i < 2 {
			place = e.Shell.Say(text.PlaysNow)
		} else if playing {
			place = e.Shell.Say(text.InLine, text.Number(i-1))
		}
		table.Add(place, e.name(number), text.Number(own.Wins), text.Number(own.Losses))
	}
	return table
}

// league has a row and a column for each, in the order of their wins.
func (e Screen) league(state *turns.State) *menu.Table {
	ranked := state.Ranked()
	table := &menu.Table{Columns: []menu.Column{{Percent: 5}, {Percent: 35, Align: -1}}, Rows: [][]string{{"", e.Shell.Say(text.Name)}}}
	for i, number := range ranked {
		table.Columns, table.Rows[0] = append(table.Columns, menu.Column{Percent: int32(48 / len(ranked))}), append(table.Rows[0], text.Number(i+1))
		row := []string{text.Number(i + 1), e.name(number)}
		for _, rival := range ranked {
			switch {
			case state.Standings[number].Beat[rival]:
				row = append(row, "○")
			case state.Standings[rival].Beat[number]:
				row = append(row, "×")
			case rival == number:
				row = append(row, "")
			default:
				row = append(row, "-")
			}
		}
		table.Add(append(row, text.Number(state.Wins(number)))...)
	}
	table.Columns, table.Rows[0] = append(table.Columns, menu.Column{Percent: 12, Align: 1, Seat: 1}), append(table.Rows[0], e.Shell.Say(text.Won))
	return table
}

func (e Screen) bracket(state *turns.State) []menu.Place {
	next, _ := state.Next()
	places := make([]menu.Place, len(state.Bracket))
	for i, number := range state.Bracket {
		places[i].Used = i > 0 && state.Bracket.IsMatch(i)
		if number != turns.Nobody {
			above := state.Bracket[i/2]
			places[i] = menu.Place{Name: e.name(number), Used: true, Next: above == turns.Nobody && slices.Contains(next[:], number), Out: above != turns.Nobody && above != number}
		}
	}
	return places
}
