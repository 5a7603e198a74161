package draw

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app"
	"rensa/logic/app/wardrobe"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// widestFamily is four people with long names, of whom the second has the given dial.
func widestFamily(dial match.Dial) (roster people.Roster, players []people.Player) {
	for i, name := range []string{"Maximilienne", "WWWWWWWWWWWW", "ゆうたろうゆうたろうゆう", "Di"} {
		kit := loadout.NewKit(logic.DefaultCast[i])
		if i == 1 {
			kit.Dial = dial
		}
		roster.Apply(people.Change{Add: &people.Add{ID: people.ID(name), Name: name, Kit: kit}})
		players = append(players, people.Player{Person: people.ID(name)})
	}
	return roster, players
}

// recordInOrder records a match of today in which the players came in the given order.
func recordInOrder(roster *people.Roster, players ...people.Player) {
	result := people.Match{ID: people.ID(fmt.Sprint(len(roster.Matches))), Date: new(shelf).Today()}
	for i, player := range players {
		result.Sides = append(result.Sides, people.Side{Player: player, Chain: int32(2 + (i+len(roster.Matches))%5)})
	}
	result.Sides[0].Rounds = 1
	roster.Apply(people.Change{Record: &result})
}

// launchWith starts the scene's game again with a roster, whose first people have the seats.
func (s *scene) launchWith(roster people.Roster) {
	prefs := s.app.Settings
	prefs.Versus.FirstTo = 1
	prefs.Profiles[0].Name = roster.People[0].Name
	prefs.Profiles[1].Name = roster.People[1].Name
	saved := settings.Saved{People: roster}
	s.app = app.New(app.Config{Settings: prefs, Saved: saved, Storage: s.shelf, Desktop: new(desk), Seed: 1})
}

// chooseLabel picks the item of the menu on top that has a label.
func (s *scene) chooseLabel(label string) {
	s.wait(1)
	item := slices.IndexFunc(s.app.Menu().Items, func(item menu.Item) bool { return item.Label == label })
	if item < 0 {
		s.tb.Fatalf("there is no item %q", label)
	}
	s.choose(item)
}

// busyPerson opens the page of somebody with trophies, harder dials, many rivals and many matches of four.
func busyPerson(s *scene) {
	roster, players := widestFamily(match.Little)
	first := &roster.People[0]
	first.Earlier.Groups = people.GroupResults{Places: [logic.MaxSeats]int32{1200, 34, 5, 0}, TeamWins: 1000, TeamLosses: 1000}
	first.Trophies = slices.Repeat([]people.Trophy{{Date: "2026-12-24", Format: turns.RoundRobin}}, 12)
	for _, rival := range players[1:] {
		first.Harder = append(first.Harder, people.HarderDial{Rival: rival, Dial: match.LeastHelp})
	}
	for level := 1; level <= match.CPULevels; level++ {
		recordInOrder(&roster, players[1], players[0], players[2], people.Player{Who: match.CPU(level)})
		recordInOrder(&roster, players[0], players[3], people.Player{Number: 1})
	}
	s.launchWith(roster)
	_ = s.app.Show("people")
	s.chooseLabel(first.Name)
	s.wait(wardrobe.LeastTicks + 1)
	s.chooseLabel(s.app.Say(text.Later))
}

// thirdLoss has the second person lose a third match in a row, with the given dial and number of seats.
func thirdLoss(dial match.Dial, seats int) func(*scene) {
	return func(s *scene) {
		roster, players := widestFamily(dial)
		if seats == match.MinVersusSeats {
			roster.People[1].Name = "Wilhelmina W"
		}
		order := []people.Player{players[0]}
		for seat := 2; seat < seats; seat++ {
			s.app.Settings.Versus.Friends[seat] = match.CPU(1)
			order = append(order, people.Player{Who: match.CPU(1)})
		}
		for range 2 {
			recordInOrder(&roster, append(order, players[1])...)
		}
		s.launchWith(roster)
		_ = s.app.Show("versus")
		s.wait(1)
		var enter input.Devices
		enter.Slots[input.SharedKeys].Pad = logic.Tap(logic.Confirm)
		s.tick(&enter)

		for s.app.Menu() == nil {
			switch {
			case s.app.Arena().Round.Over:
				s.wait(1)
			case !s.app.Arena().Round.IsOut(1):
				s.pressAs(1, logic.HardDrop)
			default:
				s.pressAs(0, logic.HardDrop)
			}
		}
		s.wait(5 * logic.TicksPerSecond)
	}
}

func TestTheTextOfRecordsAndOffersFits(t *testing.T) {
	choosingPhrase := func(phrase *text.Phrase) func(*scene) {
		return func(s *scene) { s.chooseLabel(s.app.Say(phrase)) }
	}
	hasOffer := func(s *scene) {
		if len(s.app.Menu().Captions) == 0 {
			s.tb.Fatal("nothing is offered")
		}
	}
	checkScreens(t, map[string]func(*scene){
		"person-busy": then(busyPerson, choosingPhrase(text.Records), wait(30)),
		"person-edit": then(busyPerson, choosingPhrase(text.Edit), press(logic.Up, logic.Up), wait(30)),
		"offer-duel":  then(thirdLoss(match.EvenDial, 2), hasOffer),
		"offer-four":  then(thirdLoss(match.MostHelp, 4), hasOffer),
		"offer-taken": then(thirdLoss(match.MostHelp, 2), choosingPhrase(text.OfferButton), wait(30)),
	})
}
