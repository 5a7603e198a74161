package text

// puzzleCauses has the Japanese for the errors of puzzles and saved positions.
var puzzleCauses = map[string]string{
	"people.many_stars":     "%q の星が%d個をこえています",
	"save.many_positions":   "保存できる局面は%d個までです",
	"in.position":           "%d番目の局面：%s",
	"link.hard_puyo":        "かたいおじゃまには対応していません",
	"link.iron_puyo":        "鉄のおじゃまには対応していません",
	"link.wall":             "壁には対応していません",
	"in.cell":               "下から%d段目、%d列目：%s",
	"puzzle.no_goal":        "クリア条件がありません。パズルは ishikawapuyo.net、ips.karou.jp、Pon!通 のリンクから読めます",
	"puzzle.unknown_goal":   "クリア条件 %q には対応していません",
	"puzzle.no_pairs":       "ツモがありません",
	"puzzle.too_long":       "ツモとおじゃまは、あわせて%d手までです",
	"puzzle.lost":           "はじめから×のマスがふさがっています",
	"puzzle.garbage_groups": "おじゃまのかたまりを数える条件には対応していません",
}
