package text

// Topic is one page of "How to play".
type Topic struct{ Title, Body *Phrase }

// The topics.
var (
	Page = phrase("Page", "ページ")

	TopicPop = Topic{phrase("Join four", "4つつなげよう"), phrase(
		"Steer each falling pair. When four or more of one colour touch, they pop. The rings show where the pair will land.",
		"落ちてくる2個組を動かして積みます。同じ色が4つ以上つながると消えます。リングは着地する場所です。")}
	TopicChain = Topic{phrase("Build chains", "れんさをねらおう"), phrase(
		"What falls after a pop can pop again. That is a chain, and each link scores and attacks more than the one before.",
		"消えたあとに落ちたものがまた消えると「れんさ」です。れんさが続くほど、得点も攻撃も大きくなります。")}
	TopicGarbage = Topic{phrase("Grey garbage", "おじゃまと相殺"), phrase(
		"Attacks wait above your board, then fall as garbage. Pop first to offset them. Garbage goes when a group pops beside it.",
		"相手の攻撃はフィールドの上で待ち、おじゃまになって降ります。先に消せば相殺できます。おじゃまは、となりで消すと一緒に消えます。")}
	TopicLose = Topic{phrase("Keep the cross clear", "×をふさがないで"), phrase(
		"You lose the round when the cell with the cross is filled. Bury your opponent before they bury you.",
		"×のマスがふさがると負けです。先に相手のフィールドをうめましょう。")}
	TopicBlocks = Topic{phrase("Blocks", "ブロック"), phrase(
		"Fill a row to clear it. Several rows at once, T-spins and combos attack, also against a Rensa board. Hold keeps a piece for later.",
		"横1列をうめると消えます。まとめ消し、Tスピン、コンボで攻撃でき、レンサとも対戦できます。ホールドでピースを取っておけます。")}
	TopicDrill = Topic{phrase("Drill", "ドリル"), phrase(
		"Dig to the bottom before your air runs out. Capsules refill it; X blocks cost air. What wobbles is about to fall, so get out from under it.",
		"エアがなくなる前に底まで掘り進みます。カプセルで回復し、Xブロックを掘ると減ります。ゆれるブロックは落ちてくるので逃げましょう。")}
)
