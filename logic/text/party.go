package text

// These are the words of the set-ups of Fever and Swap.
var (
	FeverTile     = New("party_modes.fever")
	FeverTileNote = New("party_modes.fever_note")
	SwapTile      = New("party_modes.swap")
	SwapTileNote  = New("party_modes.swap_note")

	GameForAllCards = New("party_modes.game_for_all")
	BlocksDrop      = New("party_modes.blocks_drop")

	CastPower    = New("party_modes.power", "percent")
	NoLargePiece = New("party_modes.only_pairs")
	CastNote     = New("party_modes.cast_note")
	BuildNote    = New("party_modes.build_note", "large", "pieces", "percent")
	NobodysFever = New("party_modes.nobodys_fever")
	AllFever     = New("party_modes.all_fever")
)

// TogetherWords has what the menus say of a game that cannot face another.
type TogetherWords struct {
	OnCards   *Phrase // why the cards of a set-up make no match
	AllPlay   *Phrase // the button that mends that
	InLobby   *Phrase
	InEvening *Phrase
}

// Together has the words of each game that cannot face another, by its name on the command line.
var Together = map[string]TogetherWords{
	"drill": {
		OnCards:   New("lineup.race_for_all"),
		AllPlay:   New("lineup.all_race"),
		InLobby:   New("versus.race_alone"),
		InEvening: New("turns.race_together"),
	},
	"swap": {
		OnCards:   New("party_modes.swap_for_all"),
		AllPlay:   New("party_modes.all_swap"),
		InLobby:   New("party_modes.swap_alone"),
		InEvening: New("party_modes.swap_together"),
	},
}
