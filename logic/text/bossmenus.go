package text

// These are the words of the results of a boss fight.
var (
	FightWon        = New("boss_results.won")
	FightLost       = New("boss_results.lost")
	GiantBeaten     = New("boss_results.beaten", "giant")
	GiantHasLeft    = New("boss_results.health_left", "giant", "percent")
	NoContinues     = New("boss_results.no_continues")
	ContinueCount   = New("boss_results.continues", "count")
	ResultParts     = New("boss_results.parts", "first", "second")
	TeamsBest       = New("boss_results.best", "result")
	TeamsNewBest    = New("boss_results.new_best")
	FightAgain      = New("boss_results.again")
	FightOn         = New("boss_results.go_on")
	FightOnNote     = New("boss_results.go_on_note", "giant")
	FightAfresh     = New("boss_results.afresh")
	FightAfreshNote = New("boss_results.afresh_note", "giant")
)

// These are the words of the awards that only a boss fight has. It ranks nobody, so none has a title for a leader.
var (
	DamageAward = AwardWords{Own: New("award.damage.own"), Figure: New("award.damage.figure", "count")}
	ChargeAward = AwardWords{Own: New("award.charge.own"), Figure: New("award.charge.figure", "count")}
	BurstAward  = AwardWords{Own: New("award.burst.own"), Figure: New("award.burst.figure", "count")}
	CoverAward  = AwardWords{Own: New("award.cover.own"), Figure: New("award.cover.figure", "count")}
	TasksAward  = AwardWords{Own: New("award.tasks.own"), Figure: New("award.tasks.figure", "count")}
)
