package app

import "rensa/logic/puyo"

type adviser struct{}

func (t *training) suggest(*puyo.Sight) Suggestion { _ = t.hint; return Suggestion{} }
