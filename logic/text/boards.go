package text

// Teams names the teams, in the order of match.Team.
var Teams = [...]*Phrase{
	New("boards.team.none"),
	New("boards.team.sun"),
	New("boards.team.bolt"),
}

// These words stand on and around three or four boards.
var (
	// NameAtSeat tells apart players who have the same name.
	NameAtSeat = New("boards.name_at_seat", "name", "seat")
	TakesRound = New("boards.takes_round", "name")
	TakesMatch = New("boards.takes_match", "name")
	// PlaceEndings holds what follows the number of each place, such as the "th" of "4th".
	PlaceEndings = [...]*Phrase{
		1: New("boards.place_ending.first"),
		New("boards.place_ending.second"),
		New("boards.place_ending.third"),
		New("boards.place_ending.fourth"),
	}
)
