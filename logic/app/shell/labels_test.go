package shell

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/settings"
)

// labelled returns the arena of a match between players of the given games, with its labels.
func labelled(setup match.Setup, games ...match.Game) (*Shell, *view.Arena) {
	setup.Count = int32(len(games))
	for seat, game := range games {
		setup.Seats[seat].Rules = game.DefaultRules(match.Versus)
	}
	sh := new(New(Config{Language: new(settings.English)}))
	arena := &view.Arena{Setup: &setup}
	sh.LabelArena(arena)
	return sh, arena
}

func TestEqualNamesAreToldApartAndEachRuleSetIsNamedOnce(t *testing.T) {
	cpu := match.Seat{Who: match.CPU(2)}
	seats := [logic.MaxSeats]match.Seat{{Name: "Emi"}, cpu, {Who: match.CPU(3)}, cpu}
	_, arena := labelled(match.Setup{Seats: seats}, match.Puyo, match.Tetro, match.Tetro, match.Puyo)

	if want := [...]string{"Emi", "CPU 2 (P2)", "CPU 3", "CPU 2 (P4)"}; arena.Names != want {
		t.Errorf("the names are %q, want %q", arena.Names, want)
	}
	if arena.Caption != "Classic / Modern" {
		t.Errorf("the caption is %q", arena.Caption)
	}
}

func TestASeatWinsUnderItsTeamsNameOnlyWhereSomebodyHasAMate(t *testing.T) {
	for _, c := range []struct {
		teams [3]match.Team
		want  [3]string
	}{
		{[3]match.Team{match.Sun, match.Bolt, match.Sun}, [3]string{"Sun", "Bolt", "Sun"}},
		{[3]match.Team{match.NoTeam, match.Bolt, match.Bolt}, [3]string{"P1", "Bolt", "Bolt"}},
		{[3]match.Team{match.Sun, match.Bolt, match.NoTeam}, [3]string{"P1", "P2", "P3"}},
	} {
		var setup match.Setup
		for seat, team := range c.teams {
			setup.Seats[seat].Team = team
		}
		sh, arena := labelled(setup, match.Puyo, match.Puyo, match.Puyo)
		for seat, want := range c.want {
			if got := sh.WinnerName(arena, seat); got != want {
				t.Errorf("with the teams %v, seat %d wins as %q, want %q", c.teams, seat, got, want)
			}
		}
	}
}
