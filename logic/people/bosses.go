package people

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/boss"
)

// GiantCount is the number of giants, which is the length of the run through all of them.
const GiantCount = int32(logic.Gekka)

// AllGiants stands in a Challenge for the run through all the giants.
const AllGiants = logic.AnyCharacter

// Challenge is what a team takes on: one giant or AllGiants, at a difficulty.
type Challenge struct {
	Giant      logic.Character  `json:"giant,omitempty"`
	Difficulty logic.Difficulty `json:"difficulty"`
}

// BossResult is how well a team has met a challenge.
type BossResult struct {
	// Beaten counts the giants that fell. It is 1 for a single fight, and GiantCount for a finished run.
	Beaten    int32 `json:"beaten"`
	Continues int32 `json:"continues"`
	Ticks     int64 `json:"ticks"`            // the time that was played, with that of the lost tries
	Hearts    int32 `json:"hearts,omitempty"` // those that were left when the last giant fell
}

// Better reports whether the result has more giants beaten than another. Of two with equally many, the better needed
// fewer continues, or else took less time, or else kept more hearts.
func (r BossResult) Better(than BossResult) bool {
	order := cmp.Or(
		cmp.Compare(than.Beaten, r.Beaten),
		cmp.Compare(r.Continues, than.Continues),
		cmp.Compare(r.Ticks, than.Ticks),
		cmp.Compare(than.Hearts, r.Hearts),
	)
	return order < 0
}

// BossBest is a team's best result for a challenge.
type BossBest struct {
	Challenge
	BossResult
}

// MedalsFor is the number of medals that a win at a difficulty stands for: its own, and those of the easier ones.
func MedalsFor(difficulty logic.Difficulty) int { return int(difficulty-logic.Easy) + 1 }

// Medals holds, for each giant that somebody has beaten, the hardest difficulty at which they did it.
type Medals map[logic.Character]logic.Difficulty

// Has reports whether the giant has been beaten at the difficulty, or at a harder one.
func (m Medals) Has(giant logic.Character, difficulty logic.Difficulty) bool {
	hardest, beaten := m[giant]
	return beaten && hardest >= difficulty
}

// BossesBeaten returns the medals of a person or of the guests, for reading.
func (r *Roster) BossesBeaten(id ID) Medals { return r.ProgressOf(id).Medals }

// BeatBoss records that a team has beaten a giant, or how far it has come in the run through all of them. A single
// giant also earns each person and guest of the team a medal. Applying the change twice does no more than once.
type BeatBoss struct {
	Team []Player `json:"team"` // one to four players, in any order
	Challenge
	BossResult
}

func (r *Roster) beatBoss(c BeatBoss) {
	best := BossBest{Challenge: c.Challenge, BossResult: c.BossResult}
	if checkMembers(c.Team) != nil || best.check() != nil {
		return
	}
	if c.Giant != AllGiants {
		for _, player := range c.Team {
			r.awardMedal(player, c.Challenge)
		}
	}
	r.offerToTeam(c.Team, best)
}

// awardMedal gives a person or the guests the medal for a challenge, unless they have a better one. CPUs get none.
func (r *Roster) awardMedal(player Player, challenge Challenge) {
	progress := r.progress(player.Person)
	isCPU := player.Person == Guest && !player.IsGuest()
	if progress == nil || isCPU {
		return
	}
	if progress.Medals == nil {
		progress.Medals = Medals{}
	}
	progress.Medals[challenge.Giant] = max(progress.Medals[challenge.Giant], challenge.Difficulty)
}

func (b BossBest) check() error {
	if min(b.Continues, b.Hearts) < 0 || b.Ticks < 0 {
		return errNegative
	}
	most := int32(1)
	if b.Giant == AllGiants {
		most = GiantCount
	}
	if b.Beaten < 1 || b.Beaten > most {
		return logic.Errorf("teams.beaten", "a result counts 1 giant, or up to %d in a run", GiantCount)
	}
	if b.Hearts > boss.Hearts {
		return logic.Errorf("teams.hearts", "a team has at most %d hearts", boss.Hearts)
	}
	return nil
}

// indexOfChallenge returns the index of the result for a challenge, or -1.
func indexOfChallenge(bests []BossBest, challenge Challenge) int {
	return slices.IndexFunc(bests, func(best BossBest) bool { return best.Challenge == challenge })
}
