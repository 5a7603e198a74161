package text

// Topic is one page of "How to play".
type Topic struct{ Title, Body *Phrase }

// These are the pages of "How to play".
var (
	Page = New("help.page")

	TopicPop     = Topic{New("help.pop.title"), New("help.pop.body")}
	TopicChain   = Topic{New("help.chain.title"), New("help.chain.body")}
	TopicGarbage = Topic{New("help.garbage.title"), New("help.garbage.body")}
	TopicLose    = Topic{New("help.lose.title"), New("help.lose.body")}
	TopicBlocks  = Topic{New("help.blocks.title"), New("help.blocks.body")}
	TopicDrill   = Topic{New("help.drill.title"), New("help.drill.body")}
)
