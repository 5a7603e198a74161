package text

// People and their pages.
var (
	People         = phrase("People", "メンバー")
	PeopleNote     = phrase("A person keeps their character, handling, handicap and records.", "キャラクター、操作、ハンデ、記録がメンバーごとに残ります。")
	NewPerson      = phrase("New person", "新しいメンバー")
	Guest          = phrase("Guest", "ゲスト")
	WhoPlays       = phrase("Who plays?", "だれがあそぶ？")
	NameTagNote    = phrase("Confirm for the whole list, or to add somebody.", "決定でリストが開きます。メンバーの追加もできます。")
	WinsLosses     = phrase("{1} won, {2} lost", "{1}勝 {2}敗")
	Won            = phrase("Won", "勝ち")
	Lost           = phrase("Lost", "負け")
	HeadToHead     = phrase("Head to head", "対戦成績")
	NoMatches      = phrase("No matches yet.", "まだ対戦していません。")
	RecentMatches  = phrase("Recent matches", "最近の対戦")
	BestReplays    = phrase("Best replays", "ベストリプレイ")
	BestScore      = phrase("Best score", "ベストスコア")
	Edit           = phrase("Edit", "編集")
	Delete         = phrase("Delete", "削除")
	DeleteQuestion = phrase("Delete this person?", "削除しますか？")
	DeleteWarning  = phrase("{1} and their records will be gone. Replays and best scores stay.", "{1}と対戦成績が消えます。リプレイとベストスコアは残ります。")
)

// A new name for a seat that a saved person has.
var (
	WhoIsThat        = phrase("Who is {1}?", "{1}はだれ？")
	SomebodyElse     = phrase("Somebody else", "べつの人")
	SomebodyElseNote = phrase("A new person takes the seat. {1} stays as they are.", "新しいメンバーがすわります。{1}はそのままです。")
	RenamePerson     = phrase("{1}, renamed", "{1}の新しいなまえ")
	RenameNote       = phrase("{1} becomes {2}, with all their records.", "{1}のなまえが{2}になります。記録はそのままです。")
	RenameQuestion   = phrase("Rename this person?", "なまえを変えますか？")
	Rename           = phrase("Rename", "なまえを変える")
)

// The two cards.
var (
	AskReady       = phrase("Ready?", "準備OK？")
	Ready          = phrase("READY!", "準備OK！")
	WaitingFor     = phrase("Waiting for {1}. If they have gone, press again.", "{1}を待っています。いないときは、もう一度押してください。")
	ResetTally     = phrase("Reset tally", "勝ち数をリセット")
	ResetQuestion  = phrase("Back to 0 - 0?", "0 - 0にもどしますか？")
	RaceAlone      = phrase("Drill is a race, so it cannot face another game. Pick it on both cards.", "ドリルは競走なので、ほかのゲームとは対戦できません。ふたりとも選んでください。")
	NextChallenger = phrase("Next challenger", "次の挑戦者")
	OtherHandicaps = phrase("Garbage rows and colours", "おじゃまの段数と色の数")
	AlsoHandicap   = phrase("Garbage rows or colours are set too, under More.", "「くわしく」で、おじゃまの段数か色の数も設定されています。")
	MoveDial       = phrase("Handicap follows results", "ハンデを自動で調整")
	MoveDialNote   = phrase("After each match, the loser gets a step more help.", "試合のたびに、負けたほうのハンデが1段やさしくなります。")

	DialSteps = [...]*Phrase{
		1: phrase("Big help", "激甘"), phrase("Some help", "甘口"), phrase("Even", "中辛"), phrase("Harder", "辛口"), phrase("Hardest", "激辛"),
	}
	DialEven     = phrase("The plain rules.", "ハンデなし。")
	DialAttack   = phrase("Attacks send {1}%.", "攻撃力{1}%。")
	DialRows     = phrase("Garbage rows at the start: {1}.", "おじゃま{1}段から開始。")
	DialDistance = phrase("The goal is {1}% as deep.", "ゴールの深さが{1}%。")
)

// Taking turns.
var (
	TakeTurns   = phrase("Take turns", "みんなで大会")
	Format      = phrase("Format", "形式")
	Formats     = [...]*Phrase{phrase("Winner stays on", "勝ち残り"), phrase("Round robin", "総当たり"), phrase("Knockout", "トーナメント")}
	FormatNotes = [...]*Phrase{
		phrase("The loser goes to the back. A clear leader with {1} or more wins takes the evening.", "負けたら列のうしろへ。{1}勝以上で単独トップになれば優勝です。"),
		phrase("Everybody meets everybody once. The most wins take the evening.", "全員と1回ずつ対戦します。勝ち数がいちばん多い人が優勝です。"),
		phrase("Lose once and you are out. Those who came first get the byes.", "負けたら終わり。先に参加した人がシードになります。"),
	}
	WinsToEnd    = phrase("Wins to take the evening", "優勝までの勝ち数")
	NeedThree    = phrase("Three to eight take turns: people, guests or CPUs. Add them under Join or leave.", "3人から8人であそべます。ゲストやCPUも入れます。「参加・退出」から追加してください。")
	JoinOrLeave  = phrase("Join or leave", "参加・退出")
	AddSomebody  = phrase("Add somebody", "参加する")
	Leave        = phrase("Leave the evening", "大会から抜ける")
	CannotJoin   = phrase("Nobody can join now: {1}.", "今は参加できません。{1}。")
	NextUp       = phrase("Next up", "次の対戦")
	PlaysNow     = phrase("Plays", "対戦")
	InLine       = phrase("Waits {1}", "{1}番待ち")
	Champion     = phrase("Champion", "優勝")
	NewEvening   = phrase("New evening", "新しい大会")
	UndoResult   = phrase("Undo result", "結果を取り消す")
	UndoQuestion = phrase("Undo the last result?", "取り消しますか？")
	Beat         = phrase("{1} beat {2}.", "{1}が{2}に勝ちました。")
	EveningWaits = phrase("An evening is under way. Take turns goes on with it.", "大会の途中です。「みんなで大会」から再開できます。")
)
