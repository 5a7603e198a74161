package text

// These say why a review has no turning points under the rules of its round.
var (
	OnlyPairs    = New("review_rules.only_pairs")
	OnlyOneBoard = New("review_rules.only_one_board")
	NotInAFight  = New("review_fight.unjudged")
)
