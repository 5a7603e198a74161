package text

// LittleHelp says in one line what the dial's step for a small child does, by the game's name on the command line.
var LittleHelp = map[string]*Phrase{
	"puyo":  New("little.puyo"),
	"tetro": New("little.tetro"),
	"drill": New("little.drill"),
	"swap":  New("little.swap"),
}

// LittleFever stands in for LittleHelp under rules with a fever gauge.
var LittleFever = New("little.fever")
