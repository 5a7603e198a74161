package text

// puzzleCauses has the Japanese for the errors of puzzles and saved positions.
var puzzleCauses = map[string]string{
	"%q has more than %d stars":            "%q の星が%d個をこえています",
	"at most %d positions can be saved":    "保存できる局面は%d個までです",
	"position %d: %w":                      "%d番目の局面：%s",
	"hard puyos are not supported":         "かたいおじゃまには対応していません",
	"iron puyos are not supported":         "鉄のおじゃまには対応していません",
	"walls are not supported":              "壁には対応していません",
	"row %d from the floor, column %d: %w": "下から%d段目、%d列目：%s",
	"it is a field without a goal: a puzzle is a link of ishikawapuyo.net, ips.karou.jp or Pon!通": "クリア条件がありません。パズルは ishikawapuyo.net、ips.karou.jp、Pon!通 のリンクから読めます",
	"the goal %q is of an unknown kind":                                        "クリア条件 %q には対応していません",
	"the puzzle has no pairs":                                                  "ツモがありません",
	"a puzzle has at most %d pairs and falls of garbage":                       "ツモとおじゃまは、あわせて%d手までです",
	"the puzzle is lost from the start: the cell where pairs appear is filled": "はじめから×のマスがふさがっています",
	"a goal with groups of garbage is not supported":                           "おじゃまのかたまりを数える条件には対応していません",
}
