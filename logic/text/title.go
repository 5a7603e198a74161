package text

// These name the pages under the title screen, and say what their tiles lead to.
var (
	Party             = New("pages.party")
	PlayAlone         = New("pages.alone")
	Learn             = New("pages.learn")
	Extras            = New("pages.extras")
	KnockoutTile      = New("pages.knockout")
	TurnsTileNote     = New("pages.turns_note")
	KnockoutTileNote  = New("pages.knockout_note")
	AdventureTileNote = New("pages.adventure_note")
	CPUTileNote       = New("pages.cpu_note")
	SoloTileNote      = New("pages.solo_note")
	SchoolTileNote    = New("pages.school_note")
	PuzzlesTileNote   = New("pages.puzzles_note")
	TrainingTileNote  = New("pages.training_note")
	HelpTileNote      = New("pages.help_note")
	PeopleTileNote    = New("pages.people_note")
	ReplaysTileNote   = New("pages.replays_note")
	OptionsTileNote   = New("pages.options_note")
	QuitTileNote      = New("pages.quit_note")
)
