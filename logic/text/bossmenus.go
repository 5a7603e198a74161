package text

// These are the words of the results of a boss fight.
var (
	FightWon            = New("boss_results.won")
	FightLost           = New("boss_results.lost")
	GiantBeaten         = New("boss_results.beaten", "giant")
	GiantHasLeft        = New("boss_results.health_left", "giant", "percent")
	NoContinues         = New("boss_results.no_continues")
	ContinueCount       = New("boss_results.continues", "count")
	ResultParts         = New("boss_results.parts", "first", "second")
	TeamsBest           = New("boss_results.best", "result")
	TeamsNewBest        = New("boss_results.new_best")
	FightAgain          = New("boss_results.again")
	FightOn             = New("boss_results.go_on")
	FightOnNote         = New("boss_results.go_on_note", "giant")
	FightAfresh         = New("boss_results.afresh")
	GiantName           = New("boss_results.giant", "giant")
	FightListedWon      = New("boss_results.listed_won", "difficulty")
	FightListedLost     = New("boss_results.listed_lost", "difficulty")
	GiveUpFight         = New("boss_results.give_up")
	GiveUpFightQuestion = New("boss_results.give_up_question")
	FightAfreshNote     = New("boss_results.afresh_note", "giant")
)

// These are the words of the awards that only a boss fight has. It ranks nobody, so none has a title for a leader.
var (
	DamageAward = AwardWords{Own: New("award.damage.own"), Figure: New("award.damage.figure", "count")}
	ChargeAward = AwardWords{Own: New("award.charge.own"), Figure: New("award.charge.figure", "count")}
	BurstAward  = AwardWords{Own: New("award.burst.own"), Figure: New("award.burst.figure", "count")}
	CoverAward  = AwardWords{Own: New("award.cover.own"), Figure: New("award.cover.figure", "count")}
	TasksAward  = AwardWords{Own: New("award.tasks.own"), Figure: New("award.tasks.figure", "count")}
)

// These are the words of the boss fight's tile, its line-up and its page of "How to play".
var (
	BossFight     = New("boss_menus.fight")
	BossTileNote  = New("boss_menus.tile_note")
	BossAloneNote = New("boss_menus.alone_note")
	ToTheGiants   = New("boss_menus.to_giants")
	OneBigTeam    = New("boss_menus.one_team")
	TeamRulesNote = New("boss_menus.rules_note")
	AloneHint     = New("boss_menus.alone_hint")
	LittleHint    = New("boss_menus.little_hint", "little")
	LittleInFight = New("boss_menus.little_note")
	TopicBoss     = Topic{BossFight, New("boss_menus.help")}
	// FightBasics explain the gauge, the burst, the tasks and the hearts, in that order.
	FightBasics = [...]Topic{
		{New("boss_help.gauge.title"), New("boss_help.gauge.body")},
		{New("boss_help.burst.title"), New("boss_help.burst.body")},
		{New("boss_help.tasks.title"), New("boss_help.tasks.body")},
		{New("boss_help.hearts.title"), New("boss_help.hearts.body")},
	}
)

// These are the words of the page that offers the giants, and of the way from one fight to the next.
var (
	ChooseGiant   = New("boss_menus.choose")
	OtherGiants   = New("boss_menus.other_giants")
	AtHalfHealth  = New("boss_menus.half_health")
	NoTeamBest    = New("boss_menus.no_best")
	NextGiant     = New("boss_menus.next")
	NextGiantNote = New("boss_menus.next_note", "giant")
)

// These are the words of the run through all the giants.
var (
	AllGiants        = New("boss_run.name")
	RunOrder         = New("boss_run.order")
	RunOrderNote     = New("boss_run.order_note")
	RunCarries       = New("boss_run.carries")
	RunCarriesNote   = New("boss_run.carries_note")
	GiantsDown       = New("boss_run.down", "beaten", "total")
	TeamsBestRun     = New("boss_run.best", "result")
	FightGiant       = New("boss_run.fight", "giant")
	RunOnwards       = New("boss_run.onwards")
	LeaveRun         = New("boss_run.leave")
	LeaveRunQuestion = New("boss_run.leave_question")
	LeaveRunNote     = New("boss_run.leave_note")
	RunWon           = New("boss_run.won")
	RunHarder        = New("boss_run.harder", "difficulty")
	RunMastered      = New("boss_run.mastered")
)

// GiantWords say what a giant's signature move does, and how the giant changes at half health.
type GiantWords struct{ Signature, Change *Phrase }

// Giants has the words of each giant. It is indexed by logic.Character.
var Giants = [...]GiantWords{
	1: {New("giant_facts.mofu.signature"), New("giant_facts.mofu.change")},
	{New("giant_facts.keko.signature"), New("giant_facts.keko.change")},
	{New("giant_facts.pachi.signature"), New("giant_facts.pachi.change")},
	{New("giant_facts.horu.signature"), New("giant_facts.horu.change")},
	{New("giant_facts.kaku.signature"), New("giant_facts.kaku.change")},
	{New("giant_facts.hibana.signature"), New("giant_facts.hibana.change")},
	{New("giant_facts.fuku.signature"), New("giant_facts.fuku.change")},
	{New("giant_facts.gekka.signature"), New("giant_facts.gekka.change")},
}
