package text

// fieldCauses has the Japanese for the errors of pasted fields and links.
var fieldCauses = map[string]string{
	// Pasted fields.
	"there is no field in the text":                                                                                      "フィールドがありません",
	"there is more than one field in the text":                                                                           "フィールドが2つ以上あります",
	"line %d is longer than %d bytes":                                                                                    "%d行目が%dバイトをこえています",
	"line %d holds both a row and a link (put a blank line between them)":                                                "%d行目にフィールドとリンクの両方があります（空行で分けてください）",
	"line %d: a ruled line stands between rows (put a blank line between fields)":                                        "%d行目：段の間に区切り線があります（フィールドは空行で分けてください）",
	"line %d: column %d would float, so the line may mean something else (write bare rows, top first, with . for empty)": "%d行目：%d列目が浮くため、読み方を決められません（上の段から、空きを . で書いてください）",
	"line %d: it is not clear whether this line is a row (write . for each empty cell)":                                  "%d行目：フィールドの段かどうかわかりません（空きは . で書いてください）",
	"line %d: it is not clear which cells this line holds (write six of R G B Y P, O for garbage and . for empty)":       "%d行目：マスを読み取れません（R G B Y P、おじゃまは O、空きは . で6マス書いてください）",
	"line %d: row number %d does not follow %d":                                                                          "%[1]d行目：段の番号%[2]dが%[3]dに続いていません",
	"line %d: the text is not Unicode: save the file as UTF-8":                                                           "%d行目：文字コードがUnicodeではありません。UTF-8で保存してください",
	"row %d: a field has at most %d rows (put a blank line between fields)":                                              "上から%d段目：フィールドは%d段までです（フィールドは空行で分けてください）",
	"row %d, column %d: the row is %d cells wide, not %d":                                                                "上から%d段目、%d列目：幅が%dマスです（正しくは%dマス）",
	"row %d, column %d: unknown letter %q (use R G B Y P, O for garbage and . for empty)":                                "上から%d段目、%d列目：文字 %q は使えません（R G B Y P、おじゃまは O、空きは .）",

	// Links.
	"%s link: %w": "%s のリンク：%s",
	"not a field link of puyop.com, ips.karou.jp, ishikawapuyo.net, puyonexus.com, pndsng.com, inosendo.com, mattulwan or Pon!通": "対応しているシミュレーターのリンクではありません",
	"the link is longer than %d bytes":                                          "リンクが%dバイトをこえています",
	"it has been cut short":                                                     "途中で切れています",
	"it is not clear whether %q is part of it":                                  "%q がリンクの一部かどうかわかりません",
	"it holds no field (one that is stored on the site cannot be read offline)": "フィールドがふくまれていません（サイトに保存されたフィールドは読めません）",
	"it holds no field: chain= is missing":                                      "フィールドがふくまれていません（chain= がありません）",
	"it holds no field: field= is missing":                                      "フィールドがふくまれていません（field= がありません）",
	"it holds no field: the address does not begin with /s/":                    "フィールドがふくまれていません（/s/ で始まっていません）",
	"its rule is %q, and only Tsu is supported":                                 "ルール %q には対応していません（通ルールのみ）",
	"%s is %q: only fields of 6 x 12 with one hidden row are supported":         "%s が %q です。6×12で、隠れた段が1つのフィールドにだけ対応しています",
	"%q is not part of a field code":                                            "%q はフィールドのコードに使えません",
	"a count comes before any cell":                                             "マスより前に個数があります",
	"it has more than the %d cells of a field":                                  "フィールドの%dマスをこえています",
	"row %d from the floor, column %d: unsupported kind of puyo %q":             "下から%d段目、%d列目：%q の種類には対応していません",
	"it has more than %d moves":                                                 "%d手をこえています",
	"move %d has been cut short":                                                "%d手目が途中で切れています",
	"move %d is of an unsupported kind: %q":                                     "%d手目の %q には対応していません",
	"move %d is placed, but move %d before it is not":                           "%d手目は置かれていますが、その前の%d手目が置かれていません",
	"move %d puts a puyo outside the walls":                                     "%d手目が壁の外に出ます",
	"move %d puts a puyo in column %d, which is full":                           "%d手目を置く%d列目がいっぱいです",
}
