package text

// These are the words of the review of a round. MomentNames and MomentWords are in the order of review.Kind.
var (
	Review      = New("review.review")
	MomentNames = [...]*Phrase{
		New("review.moment.cut"),
		New("review.moment.unfired"),
		New("review.moment.uncancelled"),
		New("review.moment.topped_out"),
		New("review.moment.best_chain"),
		New("review.moment.cancelled"),
		New("review.moment.all_clear"),
	}
	MomentWords = [...]*Phrase{
		New("review.explanation.cut", "count", "left"),
		New("review.explanation.unfired", "count"),
		New("review.explanation.uncancelled", "count", "garbage"),
		New("review.explanation.topped_out"),
		New("review.explanation.best_chain", "count"),
		New("review.explanation.cancelled", "count", "garbage"),
		New("review.explanation.all_clear"),
	}
	CutWhole       = New("review.explanation.cut_whole", "count")
	NoMoments      = New("review.no_moments")
	OnlyRensa      = New("review.only_rensa")
	EitherStanding = New("review.either_standing")
	Waiting        = New("review.waiting")
	MoveNumber     = New("review.move_number", "time", "number")
	Played         = New("review.played")
	Better         = New("review.better")
	Whose          = New("review.whose")
	TryFromHere    = New("review.try_from_here")
	SameAttacks    = New("review.same_attacks")
	SameKeys       = New("review.same_keys")
)
