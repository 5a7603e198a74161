package app

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
)

func TestAPersonsPageShowsTheirMatchesOfFour(t *testing.T) {
	r := fourGuests(t)
	for seat, name := range []string{"Ann", "Bo", "Cy", "Di"} {
		id, _ := r.App.roster.AddPerson(name, loadout.NewKit(logic.Mofu))
		r.App.roster.Sit(seat, id)
	}
	r.loseInTurn(padC, padA, padB)
	r.Settings.Versus.Teams = [logic.MaxSeats]match.Team{match.Sun, match.Sun, match.Bolt, match.Bolt}
	r.startVersus()
	r.loseInTurn(padC, sofaPads[3])

	r = r.relaunch()
	r.choose("People", "Ann", "Records")
	equal(t, "totals", r.panel("Ann").Card.Note, "1 won, 1 lost")
	equal(t, "places and teams", fmt.Sprint(r.panel("Three and four players").Table.Rows[1]), "[0 0 1 0 1-0]")
	equal(t, "head to head", fmt.Sprint(r.panel("Head to head").Table.Rows[1:]), "[[Di 1 1] [Cy 2 0] [Bo 0 1]]")
	r.choose("Progress")
	equal(t, "matches in the plot", len(r.Menu().Panels[1].Plots[0].Series[0]), 2)
}

func TestOnlyDuelsCountInAPairsTally(t *testing.T) {
	r := household(t)
	pair := [2]people.Player{{Person: r.App.roster.IDOf("Ann")}, {Person: r.App.roster.IDOf("Bo")}}
	r.startVersus()
	r.loseMatch(input.RightKeys)

	r.Settings.Versus.Friends[2] = match.CPU(2)
	r.startVersus()
	r.loseInTurn(input.RightKeys, input.LeftKeys)
	equal(t, "the tally", r.stored().Tally(pair), [2]int32{1, 0})
	r.wantRecord("Ann", 1, 1)
	r.wantRecord("Bo", 0, 2)
}
