package text

// Characters, their Styles and Stages are in the order of logic.Character and logic.Stage.
var (
	Characters = [...]*Phrase{
		1: phrase("Mofu", "モフ"), phrase("Keko", "ケコ"), phrase("Pachi", "パチ"), phrase("Horu", "ホル"),
		phrase("Kaku", "カク"), phrase("Hibana", "ヒバナ"), phrase("Fuku", "フク"), phrase("Gekka", "ゲッカ"),
	}
	Styles = [...]*Phrase{
		1: phrase("Mofu pops the first four that she sees.", "モフは4つそろうと、すぐに消します。"),
		phrase("Keko piles up the sides, and hopes.", "ケコは両はしに積んで、あとは運まかせ。"),
		phrase("Pachi sends a stream of 2-chains.", "パチは2れんさを連発します。"),
		phrase("Horu waits for an attack, digs out and counters.", "ホルは攻撃を待ち、ほって反撃します。"),
		phrase("Kaku builds tidy stairs, and fires on schedule.", "カクはきれいな階段を組み、時間どおりに打ちます。"),
		phrase("Hibana fires quick middling chains, and loves an all clear.", "ヒバナはすばやい中れんさと全消しをねらいます。"),
		phrase("Fuku builds one long chain, by the book.", "フクは教科書どおりの長いれんさを組みます。"),
		phrase("Gekka watches, baits you, and then buries you.", "ゲッカは見て、さそって、うめてきます。"),
	}
	Stages = [...]*Phrase{
		phrase("All in turn", "おまかせ"), phrase("Windmill Meadow", "風車の草原"), phrase("Splash Harbour", "しぶき港"), phrase("The Big Dig", "大発掘場"),
		phrase("Clockwork Town", "からくりの町"), phrase("Lantern Festival", "ちょうちん祭り"), phrase("Moon Keep", "月の城"),
	}

	Character   = phrase("Character", "キャラクター")
	StageChoice = phrase("Stage", "ステージ")
)
