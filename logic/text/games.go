package text

// GameWords has the words that differ from game to game.
type GameWords struct {
	Name    *Phrase
	Feat    *Phrase               // heads what a best score lists beside the points
	Action  *Phrase               // what the turning button does, if nothing turns
	Presets map[string][2]*Phrase // each preset's name, and a note on what sets it apart

	Chain    *Phrase // what the results of versus call the best chain
	Standing *Phrase // what a review plots
}

var classicBlocks = New("game.tetro.classic.note")

// Games has the words of each game, by its name on the command line.
var Games = map[string]GameWords{
	"puyo": {
		Name:     New("game.puyo.name"),
		Feat:     StatChain,
		Chain:    StatChain,
		Standing: New("game.puyo.standing"),
		Presets: map[string][2]*Phrase{
			"classic": {New("game.puyo.classic.name"), New("game.puyo.classic.note")},
			"tsu":     {New("game.puyo.tsu.name"), New("game.puyo.tsu.note")},
			"solo":    {New("game.puyo.solo.name"), New("game.puyo.solo.note")},
			"fever":   {New("game.puyo.fever.name"), New("game.puyo.fever.note")},
			"nonstop": {New("game.puyo.nonstop.name"), New("game.puyo.nonstop.note")},
			"endless": {New("game.puyo.endless.name"), New("game.puyo.endless.note")},
		},
	},
	"tetro": {
		Name:     New("game.tetro.name"),
		Feat:     New("game.tetro.feat"),
		Chain:    New("game.tetro.chain"),
		Standing: New("game.tetro.standing"),
		Presets: map[string][2]*Phrase{
			"modern":         {New("game.tetro.modern.name"), New("game.tetro.modern.note")},
			"marathon":       {New("game.tetro.marathon.name"), New("game.tetro.marathon.note")},
			"sprint":         {New("game.tetro.sprint.name"), New("game.tetro.sprint.note")},
			"classic":        {New("game.tetro.classic.name"), classicBlocks},
			"classic-easy":   {New("game.tetro.classic_easy.name"), classicBlocks},
			"classic-hard":   {New("game.tetro.classic_hard.name"), classicBlocks},
			"classic-expert": {New("game.tetro.classic_expert.name"), classicBlocks},
			"swift":          {New("game.tetro.swift.name"), New("game.tetro.swift.note")},
			"swift-sprint":   {New("game.tetro.swift_sprint.name"), New("game.tetro.swift_sprint.note")},
			"score-attack":   {New("game.tetro.score_attack.name"), New("game.tetro.score_attack.note")},
			"dig-race":       {New("game.tetro.dig_race.name"), New("game.tetro.dig_race.note")},
		},
	},
	"drill": {
		Name:     New("game.drill.name"),
		Feat:     New("game.drill.feat"),
		Chain:    StatChain,
		Action:   New("game.drill.action"),
		Standing: New("game.drill.standing"),
		Presets: map[string][2]*Phrase{
			"arcade":  {New("game.drill.arcade.name"), New("game.drill.arcade.note")},
			"classic": {New("game.drill.classic.name"), New("game.drill.classic.note")},
		},
	},
	"swap": {
		Name:     New("swap_game.name"),
		Feat:     StatChain,
		Chain:    StatChain,
		Standing: New("swap_game.standing"),
		Presets: map[string][2]*Phrase{
			"tsu":     {New("swap_game.tsu.name"), New("swap_game.tsu.note")},
			"classic": {New("swap_game.classic.name"), New("swap_game.classic.note")},
		},
	},
}
