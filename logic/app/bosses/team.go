package bosses

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// team is the players who have come from the line-up.
type team struct {
	seats *seating.Seats
	start play.Starter
	setup match.Setup // lacks only the giant
	sides [logic.MaxSeats]seating.Side
}

// present returns who has each board now. Somebody may have taken a name or another's seat since the line-up.
func (t *team) present() (sides [logic.MaxSeats]seating.Side) {
	for i, side := range t.sides[:t.setup.Boards()] {
		sides[i] = t.seats.Roster.Seated(side.Seat, side.Who)
	}
	return sides
}

func (t *team) players() (players []people.Player) {
	sides := t.present()
	for _, side := range sides[:t.setup.Boards()] {
		players = append(players, side.Player)
	}
	return players
}

// mates returns how the players look.
func (t *team) mates() (mates []view.Mate) {
	roster := t.seats.Roster
	setup := t.setup
	sides := t.present()
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		seat.Character = cmp.Or(seat.Who.Style(), roster.Kit(sides[i]).Character)
	}

	setup = roster.Personalised(setup, sides)
	for i, seat := range setup.Playing() {
		mates = append(mates, view.Mate{Character: seat.Character, Outfit: setup.Outfits()[i]})
	}
	return mates
}

// nextReward returns the nearest reward that the team's first person can earn from the giants.
func (t *team) nextReward() view.NextReward {
	roster := t.seats.Roster
	side := roster.SideOf(people.Guest)
	if t.setup.People() > 0 {
		side = t.present()[play.FirstPerson(&t.setup)]
	}
	return roster.NextReward(side, rewards.Bosses, rewards.Medals)
}

// fight opens a fight against one giant.
func (t *team) fight(challenge people.Challenge, stakes play.Stakes) {
	setup := t.setup
	setup.Boss = boss.Terms{Giant: challenge.Giant, Difficulty: challenge.Difficulty}
	sides := t.present()
	t.seats.Roster.FitDials(&setup, sides)
	t.start(setup, sides, stakes)
}

// awaitRest keeps a mate who is mashing buttons from working the next page. The pad in the slot except is heard at once.
func (t *team) awaitRest(except int) {
	if t.setup.People() > 1 {
		t.seats.AwaitRest(except)
	}
}

// medals counts the difficulties, from the easiest, at which the team has mastered a giant or the run.
func (t *team) medals(giant logic.Character) (count int) {
	for level := range logic.Difficulty(len(logic.DifficultyNames)) {
		if t.hasMastered(people.Challenge{Giant: giant, Difficulty: level}) {
			count = int(level) + 1
		}
	}
	return count
}

// hasMastered reports whether the team has finished a run, or whether all its people have a giant's medal. They need
// not have earned that together.
func (t *team) hasMastered(challenge people.Challenge) bool {
	roster := t.seats.Roster
	if challenge.Giant == people.AllGiants {
		best, _ := roster.TeamBest(t.players(), challenge)
		return best.Beaten == people.GiantCount
	}
	for _, player := range t.players() {
		if player.Who == match.Human && !roster.BossesBeaten(player.Person).Has(challenge.Giant, challenge.Difficulty) {
			return false
		}
	}
	return t.setup.People() > 0
}

// introduce says what a giant or the run has in store, and how the team has done there.
func (t *team) introduce(challenge people.Challenge) view.Giant {
	say := t.seats.Shell.Say
	giant := view.Giant{Who: challenge.Giant, Best: t.sayBest(challenge)}
	if challenge.Giant == people.AllGiants {
		giant.Name = say(text.AllGiants)
		giant.Facts[0] = view.Fact{Heading: say(text.RunOrder), Sentence: say(text.RunOrderNote)}
		giant.Facts[1] = view.Fact{Heading: say(text.RunCarries), Sentence: say(text.RunCarriesNote)}
		return giant
	}

	words := text.Giants[challenge.Giant]
	giant.Name = say(text.Characters[challenge.Giant])
	giant.Signature = boss.Of(challenge.Giant).Signature
	giant.Facts[0] = view.Fact{Heading: say(text.BossMoves[giant.Signature]), Sentence: say(words.Signature)}
	giant.Facts[1] = view.Fact{Heading: say(text.AtHalfHealth), Sentence: say(words.Change)}
	return giant
}

// sayBest puts the team's best result into words.
func (t *team) sayBest(challenge people.Challenge) string {
	sh := t.seats.Shell
	best, found := t.seats.Roster.TeamBest(t.players(), challenge)
	switch {
	case !found:
		return sh.Say(text.NoTeamBest)
	case challenge.Giant != people.AllGiants:
		return sh.Say(text.TeamsBest, play.SayResult(sh, best))
	case best.Beaten < people.GiantCount:
		return sh.Say(text.TeamsBestRun, sh.Say(text.GiantsDown, text.Number(best.Beaten), text.Number(people.GiantCount)))
	}
	return sh.Say(text.TeamsBestRun, play.SayResult(sh, best))
}
