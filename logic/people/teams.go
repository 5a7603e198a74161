package people

import (
	"slices"

	"rensa/logic"
)

// MaxTeams is the most teams whose best results are kept. A new team displaces the one that has gone longest without
// a win.
const MaxTeams = 100

// Team is some players who have beaten a giant together, with their best results. Their seats make no difference, all
// guests are alike, and CPUs differ only in their whole level and their style.
type Team struct {
	Members []Player   `json:"members"`
	Bests   []BossBest `json:"bests"`
}

// TeamBest returns the best result that some players have had together in a challenge.
func (r *Roster) TeamBest(players []Player, challenge Challenge) (best BossResult, found bool) {
	index := r.indexOfTeam(r.members(players))
	if index < 0 {
		return BossResult{}, false
	}
	bests := r.Teams[index].Bests
	if i := indexOfChallenge(bests, challenge); i >= 0 {
		return bests[i].BossResult, true
	}
	return BossResult{}, false
}

// members returns some players as a team lists them, which is the same for any order of seats.
func (r *Roster) members(players []Player) []Player {
	members := make([]Player, len(players))
	for i, player := range players {
		members[i] = r.mainPlayer(player).AsRival()
	}
	slices.SortFunc(members, comparePlayers)
	return members
}

// indexOfTeam returns the index of the team with the members, or -1.
func (r *Roster) indexOfTeam(members []Player) int {
	return slices.IndexFunc(r.Teams, func(t Team) bool { return slices.Equal(t.Members, members) })
}

// offerToTeam stores a result as the best of some players if it beats theirs so far, and makes their team the latest.
// A team with somebody who has been deleted is not stored.
func (r *Roster) offerToTeam(players []Player, result BossBest) {
	team := Team{Members: r.members(players)}
	if slices.ContainsFunc(team.Members, func(p Player) bool { return r.isDeleted(p.Person) }) {
		return
	}
	if index := r.indexOfTeam(team.Members); index >= 0 {
		team = r.Teams[index]
		r.Teams = slices.Delete(r.Teams, index, index+1)
	}

	switch i := indexOfChallenge(team.Bests, result.Challenge); {
	case i < 0:
		team.Bests = append(team.Bests, result)
	case result.Better(team.Bests[i].BossResult):
		team.Bests[i] = result
	}

	r.Teams = append(r.Teams, team)
	if len(r.Teams) > MaxTeams {
		r.Teams = slices.Delete(r.Teams, 0, 1)
	}
}

// disbandTeamsOf forgets the results of every team that a person was in. The other members keep their medals.
func (r *Roster) disbandTeamsOf(id ID) {
	r.Teams = slices.DeleteFunc(r.Teams, func(t Team) bool { return slices.Contains(t.Members, Player{Person: id}) })
}

// seatInGuestsTeams puts a person in the place of one guest of each team that has any.
func (r *Roster) seatInGuestsTeams(id ID) {
	teams := r.Teams
	r.Teams = nil
	for _, team := range teams {
		guest := slices.IndexFunc(team.Members, Player.IsGuest)
		if guest >= 0 && !slices.Contains(team.Members, Player{Person: id}) {
			team.Members[guest].Person = id
		}
		for _, best := range team.Bests {
			r.offerToTeam(team.Members, best)
		}
	}
}

// completeTeams puts the members of each team in their order, which a file that was edited by hand may not have.
func (r *Roster) completeTeams() {
	for i := range r.Teams {
		r.Teams[i].Members = r.members(r.Teams[i].Members)
	}
}

func (r *Roster) checkTeams() error {
	if len(r.Teams) > MaxTeams {
		return logic.Errorf("teams.too_many", "the results of at most %d teams can be kept", MaxTeams)
	}
	for i := range r.Teams {
		if err := r.checkTeam(i); err != nil {
			return InTeam(i, err)
		}
	}
	return nil
}

// InTeam adds to an error which of a file's teams it is about.
func InTeam(index int, err error) error {
	return logic.Errorf("teams.in", "team %d: %w", index+1, err)
}

func (r *Roster) checkTeam(index int) error {
	team := &r.Teams[index]
	if err := checkMembers(team.Members); err != nil {
		return err
	}
	if first := r.indexOfTeam(team.Members); first != index {
		return logic.Errorf("teams.same", "team %d has the same members", first+1)
	}
	for i, best := range team.Bests {
		if err := best.check(); err != nil {
			return err
		}
		if indexOfChallenge(team.Bests, best.Challenge) != i {
			return logic.Errorf("teams.two_bests", "there are two best results for one giant and difficulty")
		}
	}
	return nil
}

func checkMembers(members []Player) error {
	if len(members) < 1 || len(members) > logic.MaxSeats {
		return logic.Errorf("teams.members", "a team has 1 to %d members", logic.MaxSeats)
	}
	return nil
}
