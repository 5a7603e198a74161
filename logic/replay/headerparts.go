package replay

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
)

// headerBoss is the terms of a boss fight as a replay stores them. It is the zero value in any other mode.
type headerBoss struct {
	Giant      string `json:"giant"`
	Difficulty string `json:"difficulty"`
	Wounds     int32  `json:"wounds,omitempty"`
}

func newHeaderBoss(setup *match.Setup) headerBoss {
	if setup.Mode != match.Boss {
		return headerBoss{}
	}
	return headerBoss{
		Giant:      logic.CharacterNames[setup.Boss.Giant],
		Difficulty: logic.DifficultyNames[setup.Boss.Difficulty],
		Wounds:     setup.Boss.Wounds,
	}
}

func (h headerBoss) terms() (boss.Terms, error) {
	if h == (headerBoss{}) {
		return boss.Terms{}, nil
	}
	giant, giantErr := logic.ParseCharacter(h.Giant)
	difficulty, difficultyErr := logic.ParseDifficulty(h.Difficulty)
	return boss.Terms{Giant: giant, Difficulty: difficulty, Wounds: h.Wounds}, cmp.Or(giantErr, difficultyErr)
}

// headerOutfit is an outfit as a replay stores it. Whatever is as the character comes is left out.
type headerOutfit struct {
	Coat   int    `json:"coat,omitempty"`
	Hat    string `json:"hat,omitempty"`
	Pieces string `json:"pieces,omitempty"`
}

func newHeaderOutfit(outfit logic.Outfit) headerOutfit {
	h := headerOutfit{Coat: int(outfit.Coat)}
	if outfit.Hat != logic.NoHat {
		h.Hat = logic.HatNames[outfit.Hat]
	}
	if outfit.Pieces != logic.PlainPieces {
		h.Pieces = logic.PieceLookNames[outfit.Pieces]
	}
	return h
}

// outfit reads the outfit. A part that only a later release knows counts as none.
func (h headerOutfit) outfit() logic.Outfit {
	outfit := logic.Outfit{
		Hat:    decoration[logic.Hat](logic.HatNames[:], h.Hat),
		Pieces: decoration[logic.PieceLook](logic.PieceLookNames[:], h.Pieces),
	}
	if h.Coat > 0 && h.Coat < int(logic.CoatCount) {
		outfit.Coat = logic.Coat(h.Coat)
	}
	return outfit
}
