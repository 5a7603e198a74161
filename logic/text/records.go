package text

// These are the step of the dial that the results offer after one-sided matches.
var (
	OfferButton     = New("offer.button")
	OfferStronger   = New("offer.stronger", "name", "step")
	OfferWeaker     = New("offer.weaker", "name", "step")
	OfferNearerGoal = New("offer.nearer_goal", "name", "step")
	OfferDeeperGoal = New("offer.deeper_goal", "name", "step")
	OfferLittle     = New("offer.little", "name", "step")
	OfferFullGame   = New("offer.full_game", "name", "step")
	OfferTaken      = New("offer.taken", "name", "step")
)

// These are on a person's page.
var (
	GroupMatches = New("person_page.group_matches")
	GroupTeams   = New("person_page.teams")
	GroupScore   = New("person_page.team_score", "wins", "losses")
	// GroupPlaces heads the count of each place, from the first.
	GroupPlaces = [...]*Phrase{
		New("person_page.first"),
		New("person_page.second"),
		New("person_page.third"),
		New("person_page.fourth"),
	}
	LatestTrophy   = New("person_page.latest_trophy", "format", "date")
	DialAgainst    = New("person_page.dial_against", "name")
	DialAgainstWhy = New("person_page.dial_against_note", "name")
	DialUnsettled  = New("person_page.dial_unsettled_note")
)
