package text

// Characters and their Styles of play are indexed by logic.Character, and Stages by logic.Stage.
var (
	Characters = [...]*Phrase{
		1: New("cast.name.mofu"),
		New("cast.name.keko"),
		New("cast.name.pachi"),
		New("cast.name.horu"),
		New("cast.name.kaku"),
		New("cast.name.hibana"),
		New("cast.name.fuku"),
		New("cast.name.gekka"),
	}
	Styles = [...]*Phrase{
		1: New("cast.style.mofu"),
		New("cast.style.keko"),
		New("cast.style.pachi"),
		New("cast.style.horu"),
		New("cast.style.kaku"),
		New("cast.style.hibana"),
		New("cast.style.fuku"),
		New("cast.style.gekka"),
	}
	Stages = [...]*Phrase{
		New("cast.stages.all"),
		New("cast.stages.meadow"),
		New("cast.stages.harbour"),
		New("cast.stages.dig"),
		New("cast.stages.town"),
		New("cast.stages.festival"),
		New("cast.stages.keep"),
	}

	Character   = New("cast.character")
	StageChoice = New("cast.stage")
)
