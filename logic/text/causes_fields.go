package text

// fieldCauses has the Japanese for the errors of pasted fields and links.
var fieldCauses = map[string]string{
	// Pasted fields.
	"paste.no_field":       "フィールドがありません",
	"paste.several_fields": "フィールドが2つ以上あります",
	"paste.long_line":      "%d行目が%dバイトをこえています",
	"paste.row_and_link":   "%d行目にフィールドとリンクの両方があります（空行で分けてください）",
	"paste.ruled_line":     "%d行目：段の間に区切り線があります（フィールドは空行で分けてください）",
	"paste.floating":       "%d行目：%d列目が浮くため、読み方を決められません（上の段から、空きを . で書いてください）",
	"paste.maybe_row":      "%d行目：フィールドの段かどうかわかりません（空きは . で書いてください）",
	"paste.unclear_cells":  "%d行目：マスを読み取れません（R G B Y P、おじゃまは O、空きは . で6マス書いてください）",
	"paste.row_order":      "%[1]d行目：段の番号%[2]dが%[3]dに続いていません",
	"paste.not_unicode":    "%d行目：文字コードがUnicodeではありません。UTF-8で保存してください",
	"paste.many_rows":      "上から%d段目：フィールドは%d段までです（フィールドは空行で分けてください）",
	"paste.row_width":      "上から%d段目、%d列目：幅が%dマスです（正しくは%dマス）",
	"paste.unknown_letter": "上から%d段目、%d列目：文字 %q は使えません（R G B Y P、おじゃまは O、空きは .）",

	// Links.
	"link.of_site":        "%s のリンク：%s",
	"link.unknown_site":   "対応しているシミュレーターのリンクではありません",
	"link.too_long":       "リンクが%dバイトをこえています",
	"link.cut_short":      "途中で切れています",
	"link.unclear_end":    "%q がリンクの一部かどうかわかりません",
	"link.stored_on_site": "フィールドがふくまれていません（サイトに保存されたフィールドは読めません）",
	"link.no_chain_key":   "フィールドがふくまれていません（chain= がありません）",
	"link.no_field_key":   "フィールドがふくまれていません（field= がありません）",
	"link.wrong_path":     "フィールドがふくまれていません（/s/ で始まっていません）",
	"link.not_tsu":        "ルール %q には対応していません（通ルールのみ）",
	"link.field_size":     "%s が %q です。6×12で、隠れた段が1つのフィールドにだけ対応しています",
	"link.bad_character":  "%q はフィールドのコードに使えません",
	"link.early_count":    "マスより前に個数があります",
	"link.many_cells":     "フィールドの%dマスをこえています",
	"link.unknown_puyo":   "下から%d段目、%d列目：%q の種類には対応していません",
	"link.many_moves":     "%d手をこえています",
	"link.short_move":     "%d手目が途中で切れています",
	"link.unknown_move":   "%d手目の %q には対応していません",
	"link.move_order":     "%d手目は置かれていますが、その前の%d手目が置かれていません",
	"link.outside_walls":  "%d手目が壁の外に出ます",
	"link.full_column":    "%d手目を置く%d列目がいっぱいです",
}
