package text

// These are the words of the results of three or four seats, and of a handicap on any results.
var (
	TeamTakesMatch = New("podium.team_wins", "team")
	ExtraRows      = New("podium.extra_rows", "count")
	ColourCount    = New("podium.colour_count", "count")
)

// AwardWords has the words of one kind of award.
type AwardWords struct {
	Most   *Phrase // the title for a seat that did better than all others; nil if no seat can
	Own    *Phrase // the title for any other seat
	Figure *Phrase
}

// These are the words of each kind of award.
var (
	ChainAward    = AwardWords{New("award.chain.most"), New("award.chain.own"), New("award.chain.figure", "count")}
	ComboAward    = AwardWords{New("award.combo.most"), New("award.combo.own"), New("award.combo.figure", "count")}
	DepthAward    = AwardWords{New("award.depth.most"), New("award.depth.own"), New("award.depth.figure", "count")}
	FeverAward    = AwardWords{New("award.fever.most"), New("award.fever.own"), New("award.fever.figure", "count")}
	SeedsAward    = AwardWords{New("award.seeds.most"), New("award.seeds.own"), New("award.seeds.figure", "count")}
	SwapAward     = AwardWords{New("award.swap.most"), New("award.swap.own"), New("award.swap.figure", "count")}
	AllClearAward = AwardWords{New("award.clean.most"), New("award.clean.own"), New("award.clean.figure", "count")}
	PopsAward     = AwardWords{New("award.pops.most"), New("award.pops.own"), New("award.pops.figure", "count")}
	LinesAward    = AwardWords{New("award.lines.most"), New("award.lines.own"), New("award.lines.figure", "count")}
	DrilledAward  = AwardWords{New("award.drill.most"), New("award.drill.own"), New("award.drill.figure", "count")}
	AttackAward   = AwardWords{New("award.attack.most"), New("award.attack.own"), New("award.attack.figure", "count")}
	DefenceAward  = AwardWords{New("award.defence.most"), New("award.defence.own"), New("award.defence.figure", "count")}
	AirAward      = AwardWords{New("award.air.most"), New("award.air.own"), New("award.air.figure", "count")}
	PaceAward     = AwardWords{New("award.pace.most"), New("award.pace.own"), New("award.pace.figure", "count")}
	StartAward    = AwardWords{New("award.start.most"), New("award.start.own"), New("award.start.figure", "count")}
	ToughAward    = AwardWords{New("award.tough.most"), New("award.tough.own"), New("award.tough.figure", "count")}
	ScoreAward    = AwardWords{New("award.score.most"), New("award.score.own"), New("award.score.figure", "count")}
	TurnsAward    = AwardWords{New("award.turns.most"), New("award.turns.own"), New("award.turns.figure", "count")}
	StepsAward    = AwardWords{New("award.steps.most"), New("award.steps.own"), New("award.steps.figure", "count")}
	LastingAward  = AwardWords{New("award.lasting.most"), New("award.lasting.own"), New("award.lasting.figure", "count")}

	SportAward    = AwardWords{Own: New("award.sport.own"), Figure: New("award.sport.figure", "count")}
	CompanyAward  = AwardWords{Own: New("award.company.own"), Figure: New("award.company.figure", "count")}
	TogetherAward = AwardWords{Own: New("award.together.own"), Figure: New("award.together.figure", "count")}
)
