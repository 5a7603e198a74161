package people

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

var (
	easyMofu = Challenge{Giant: logic.Mofu, Difficulty: logic.Easy}
	hardMofu = Challenge{Giant: logic.Mofu, Difficulty: logic.Hard}
)

// beating returns the change for a win that took some ticks.
func beating(challenge Challenge, ticks int64, team ...Player) Change {
	return Change{BeatBoss: &BeatBoss{Team: team, Challenge: challenge, BossResult: BossResult{Beaten: 1, Ticks: ticks}}}
}

// bestTicks returns the time of a team's best result against Mofu on easy, or 0 if it has none.
func (h *household) bestTicks(team ...Player) int {
	best, _ := h.TeamBest(team, easyMofu)
	return int(best.Ticks)
}

func (h *household) medalsOf(id ID) (medals []string) {
	for giant, hardest := range h.BossesBeaten(id) {
		medals = append(medals, logic.CharacterNames[giant]+" "+logic.DifficultyNames[hardest])
	}
	return medals
}

func TestResultsAgainstGiantsAreOrdered(t *testing.T) {
	worstFirst := []BossResult{
		{},
		{Beaten: 7, Ticks: 10},
		{Beaten: 8, Continues: 1, Ticks: 20},
		{Beaten: 8, Ticks: 900, Hearts: 3},
		{Beaten: 8, Ticks: 800, Hearts: 1},
		{Beaten: 8, Ticks: 800, Hearts: 2},
	}
	for i, result := range worstFirst {
		for j, other := range worstFirst {
			if result.Better(other) != (i > j) {
				t.Errorf("%+v and %+v are in the wrong order", result, other)
			}
		}
	}
}

func TestATeamIsItsMembersInAnySeats(t *testing.T) {
	cpu := Player{Who: match.CPU(2)}
	h := newHousehold()
	h.Apply(beating(easyMofu, 500, ann, Player{Number: 2}, cpu))
	want(t, "in other seats", h.bestTicks(cpu, Player{Number: 1}, ann), 500)
	want(t, "without the guest", h.bestTicks(ann, cpu), 0)
	want(t, "with a stronger CPU", h.bestTicks(ann, Player{}, Player{Who: match.CPU(3)}), 0)
	want(t, "the guests' medals", h.medalsOf(Guest), []string{"mofu easy"})
}

func TestWinsComeToTheSameInAnyOrderAndWhenRepeated(t *testing.T) {
	wins := []Change{beating(easyMofu, 500, ann, bo), beating(hardMofu, 900, ann), beating(easyMofu, 400, bo, ann)}
	for _, order := range [][]int{{0, 1, 2}, {2, 1, 0}, {1, 2, 0, 2, 1, 0}} {
		h := newHousehold()
		for _, i := range order {
			h.Apply(wins[i])
		}
		want(t, "the best", h.bestTicks(ann, bo), 400)
		want(t, "teams", len(h.Teams), 2)
		want(t, "Ann's medals", h.medalsOf(ann.Person), []string{"mofu hard"})
		want(t, "Bo's medals", h.medalsOf(bo.Person), []string{"mofu easy"})
		must(t, h.Check())
	}
}

func TestCPUsAndRunsEarnNoMedal(t *testing.T) {
	h := newHousehold()
	h.Apply(beating(easyMofu, 500, ann, Player{Who: match.CPU(2)}))
	h.Apply(beating(Challenge{Giant: AllGiants}, 500, bo))
	want(t, "medals", len(h.BossesBeaten(Guest))+len(h.BossesBeaten(bo.Person)), 0)
}

func TestAWinUnderAnAliasIsThePersonsOwn(t *testing.T) {
	h := newHousehold()
	h.Apply(adding("alias", "Ann"))
	h.Apply(beating(easyMofu, 500, Player{Person: "alias"}, bo))
	want(t, "the best", h.bestTicks(ann, bo), 500)
	want(t, "medals", len(h.BossesBeaten(ann.Person)), 1)
}

func TestDeletingSomebodyEndsTheirTeamsButNoMatesMedal(t *testing.T) {
	h := newHousehold()
	h.Apply(beating(easyMofu, 500, ann, bo))
	h.Apply(beating(easyMofu, 700, bo))
	h.Apply(Change{Delete: ann.Person})
	h.Apply(beating(hardMofu, 900, ann, bo)) // Another running copy of the game still has Ann.
	want(t, "teams", len(h.Teams), 1)
	want(t, "Bo's medals", h.medalsOf(bo.Person), []string{"mofu hard"})
	want(t, "the guests' medals", len(h.BossesBeaten(Guest)), 0)
}

func TestAGuestWhoTakesANameKeepsTheirPlaceInTeams(t *testing.T) {
	guest := Player{}
	h := newHousehold()
	h.Apply(beating(easyMofu, 500, guest, ann))
	h.Apply(beating(easyMofu, 700, guest, guest))
	h.Apply(Change{Adopt: ann.Person}) // Ann has a medal already, and so adopts nothing.
	h.Apply(Change{Adopt: bo.Person})
	want(t, "the best with Ann", h.bestTicks(ann, bo), 500)
	want(t, "the best with another guest", h.bestTicks(bo, guest), 700)
	want(t, "the best of Ann and a guest", h.bestTicks(ann, guest), 0)
	want(t, "medals", h.medalsOf(bo.Person), []string{"mofu easy"})
	want(t, "the guests' medals", len(h.BossesBeaten(Guest)), 0)
	must(t, h.Check())
}

func TestTheTeamThatWonLongestAgoMakesRoom(t *testing.T) {
	h := newHousehold()
	h.Apply(beating(easyMofu, 500, bo))
	h.Apply(beating(easyMofu, 500, cy))
	h.Apply(beating(easyMofu, 900, bo))
	for i := range MaxTeams - 1 {
		first := Player{Who: match.Rival(logic.Character(i%9), logic.GradeOf(1))}
		second := Player{Who: match.Rival(logic.Character(i/9%9), logic.GradeOf(2+i/81))}
		h.Apply(beating(easyMofu, 500, ann, first, second))
	}
	want(t, "teams", len(h.Teams), MaxTeams)
	want(t, "Bo's best", h.bestTicks(bo), 500)
	want(t, "Cy's best", h.bestTicks(cy), 0)
}

func TestImpossibleTeamsAreRefused(t *testing.T) {
	for reason, spoil := range map[string]func(*Roster){
		"team 1: a team has 1 to 4":   func(r *Roster) { r.Teams[0].Members = nil },
		"team 2: team 1 has the same": func(r *Roster) { r.Teams = append(r.Teams, r.Teams[0]) },
		"two best results":            func(r *Roster) { r.Teams[0].Bests = append(r.Teams[0].Bests, r.Teams[0].Bests[0]) },
		"a result counts 1 giant":     func(r *Roster) { r.Teams[0].Bests[0].Beaten = 2 },
		"at most 3 hearts":            func(r *Roster) { r.Teams[0].Bests[0].Hearts = 4 },
		"below zero":                  func(r *Roster) { r.Teams[0].Bests[0].Ticks = -1 },
		"at most 100 teams":           func(r *Roster) { r.Teams = make([]Team, MaxTeams+1) },
	} {
		h := newHousehold()
		h.Apply(beating(easyMofu, 500, ann))
		spoil(&h.Roster)
		if err := h.Check(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("the error is %v, want %q", err, reason)
		}
	}
}
