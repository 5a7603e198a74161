package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
)

// seatList notes that a flag was given several values. Whether they fit the seats is known only once every flag is read.
type seatList struct {
	flag   string
	length int
}

// playerFlag is the name of the flag that says who plays a seat, such as p1.
func playerFlag(seat int) string { return fmt.Sprintf("p%d", seat+1) }

// bySeat makes the setter of a flag that takes one value for all seats, or a list such as "a,b" with one for each.
func bySeat[T comparable](
	f *setupFlags, flag string, seats *[logic.MaxSeats]T, parse func(string) (T, error),
) func(string) error {
	return func(text string) (err error) {
		parts := strings.Split(text, ",")
		switch {
		case len(parts) > len(seats):
			return fmt.Errorf("a match has at most %d seats, but this list has %d values", len(seats), len(parts))
		case len(parts) == 1:
			parts = slices.Repeat(parts, len(seats))
		default:
			f.lists = append(f.lists, seatList{flag, len(parts)})
		}

		for seat, part := range parts {
			seats[seat], err = parse(strings.TrimSpace(part))
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// countSeats gives a set-up the further seats whose players are named, and checks that each list fits the seats.
func (f *setupFlags) countSeats(setup *match.Setup) error {
	count := match.MinVersusSeats
	if setup.Mode == match.Boss {
		count = 1
		setup.Count = 1
	}
	for seat := count; seat < logic.MaxSeats; seat++ {
		flag := playerFlag(seat)
		switch {
		case !f.invocation.command.IsSet(flag):
			continue
		case !takesMoreSeats(setup.Mode):
			return fmt.Errorf("--%s is for versus, and %s has one seat", flag, setup.Mode)
		case seat > count:
			return fmt.Errorf("--%s needs --%s, because no seat may be left empty", flag, playerFlag(count))
		}
		count++
		setup.Count = int32(count)
	}

	// A game for one takes a list of two as well, and uses its first value.
	for _, list := range f.lists {
		if list.length != count {
			return list.misfit(setup)
		}
	}
	return nil
}

// takesMoreSeats reports whether naming a further player adds a seat in a mode.
func takesMoreSeats(mode match.Mode) bool { return mode == match.Versus || mode == match.Boss }

// misfit is the error for a list that does not have a value for each seat of a set-up.
func (l seatList) misfit(setup *match.Setup) error {
	advice := "give one value for each seat"
	if takesMoreSeats(setup.Mode) && l.length > setup.Boards() {
		advice += ", or add a seat with --" + playerFlag(setup.Boards())
	}
	return fmt.Errorf("--%s has %d values for %s: %s", l.flag, l.length, plural(setup.Boards(), "seat"), advice)
}

// seatTeams returns the team of each seat of a set-up.
func (f *setupFlags) seatTeams(setup *match.Setup) (teams [logic.MaxSeats]match.Team, err error) {
	switch {
	case !f.invocation.command.IsSet("teams"):
		return teams, nil
	case setup.Mode == match.Boss:
		return teams, errors.New("all seats of a boss fight are one team: leave out --teams")
	case setup.Mode != match.Versus:
		return teams, errors.New("--teams is for versus: leave out --mode")
	}
	return match.TeamsOf(f.teams[:setup.Boards()]), nil
}
