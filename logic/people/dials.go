package people

import (
	"cmp"
	"slices"

	"rensa/logic/match"
)

// This file has people's handicap dials. A dial that helps is the person's own, and is in their kit. A harder dial is
// set against a rival, and applies only while that rival plays against them.
//
// A kit can hold a harder dial too: one that was set with no rival in sight, or that comes from version 1 of the file.
// It applies against anybody until Settling has given it its rivals.

// HarderDial is the dial, 4 or 5, with which somebody plays against one rival.
type HarderDial struct {
	Rival Player     `json:"rival"`
	Dial  match.Dial `json:"dial"`
}

// Rival is somebody on the other side of a match, as a dial is set.
type Rival struct {
	Player
	Helped bool // their own dial helps them
}

// DialTurn is one stored dial that went from one step to another.
type DialTurn struct {
	Player Player `json:"player"`
	// Against is the rival of a harder dial. It is nil for the dial in the player's kit.
	Against *Player    `json:"against,omitempty"`
	Was     match.Dial `json:"was"`
	Now     match.Dial `json:"now"`
}

// TurnDials sets people's dials. It leaves those of guests and CPUs, which are in the settings or in an evening.
type TurnDials struct {
	Turns []DialTurn `json:"turns"`
	// Match is the match whose result led to the turns, if one did. It keeps them for an undo.
	Match ID `json:"match,omitempty"`
}

// DialAgainst returns the dial with which a person plays against some rivals. That is the hardest that is set against
// any of them, or else the person's own.
func (p *Person) DialAgainst(rivals []Rival) match.Dial {
	dial := p.Dial
	for _, rival := range rivals {
		harder := p.HarderAgainst(rival.Player)
		if harder.IsHarder() && harder.Help() < dial.Help() {
			dial = harder
		}
	}
	return dial
}

// HarderAgainst returns the harder dial that is set against a rival, or else the even one.
func (p *Person) HarderAgainst(rival Player) match.Dial {
	for _, harder := range p.Harder {
		if harder.Rival == rival.AsRival() {
			return harder.Dial
		}
	}
	return match.EvenDial
}

// Turning returns the turns after which DialAgainst gives the wanted dial for these rivals.
func (p *Person) Turning(rivals []Rival, wanted match.Dial) (turned []DialTurn) {
	own := wanted
	against := match.EvenDial
	if wanted.IsHarder() && len(rivals) > 0 {
		rivals = p.meantRivals(rivals)
		against = wanted
		own = p.Dial
		if own.IsHarder() {
			own = match.EvenDial
		}
	}

	if own != p.Dial {
		turned = append(turned, DialTurn{Player: Player{Person: p.ID}, Was: p.Dial, Now: own})
	}
	return append(turned, p.turningAgainst(rivals, against)...)
}

// turningAgainst returns the turns that set the dial against each of some rivals.
func (p *Person) turningAgainst(rivals []Rival, dial match.Dial) (turned []DialTurn) {
	for _, rival := range rivals {
		against := rival.AsRival()
		was := p.HarderAgainst(against)
		done := slices.ContainsFunc(turned, func(t DialTurn) bool { return *t.Against == against })
		if was != dial && !done {
			turned = append(turned, DialTurn{Player: Player{Person: p.ID}, Against: &against, Was: was, Now: dial})
		}
	}
	return turned
}

// meantRivals is MeantRivals for the person's stored dials.
func (p *Person) meantRivals(rivals []Rival) []Rival {
	return MeantRivals(rivals, func(rival Player) bool { return p.HarderAgainst(rival).IsHarder() })
}

// MeantRivals picks the rivals for whose sake somebody would take a harder dial: those who are helped or have one
// set against them already. Failing that it is all who are not CPUs, and failing that everybody.
func MeantRivals(rivals []Rival, hasDial func(Player) bool) []Rival {
	var weaker, humans []Rival
	for _, rival := range rivals {
		needsHelp := rival.Helped && rival.Who == match.Human
		if needsHelp || hasDial(rival.Player) {
			weaker = append(weaker, rival)
		}
		if rival.Who == match.Human {
			humans = append(humans, rival)
		}
	}
	switch {
	case len(weaker) > 0:
		return weaker
	case len(humans) > 0:
		return humans
	}
	return rivals
}

// Settling returns the turns that give rivals to a harder dial in a person's kit, once a match has been played with it.
// It is set against the rivals of that match and against every saved person who is helped, for whom it may have been
// meant. A match against CPUs alone settles nothing.
func (r *Roster) Settling(id ID, rivals []Rival) []DialTurn {
	person := r.Person(id)
	metHuman := slices.ContainsFunc(rivals, func(rival Rival) bool { return rival.Who == match.Human })
	if person == nil || !person.Dial.IsHarder() || !metHuman {
		return nil
	}

	meant := slices.Clone(person.meantRivals(rivals))
	for i := range r.People {
		if other := &r.People[i]; other.Dial.IsHelp() {
			meant = append(meant, Rival{Player: Player{Person: other.ID}})
		}
	}
	meant = slices.DeleteFunc(meant, func(rival Rival) bool {
		return person.HarderAgainst(rival.Player).Help() < person.Dial.Help()
	})
	own := DialTurn{Player: Player{Person: person.ID}, Was: person.Dial, Now: match.EvenDial}
	return append(person.turningAgainst(meant, person.Dial), own)
}

func (r *Roster) turnDials(c TurnDials) {
	for _, turn := range c.Turns {
		r.setDial(turn, turn.Now)
	}
	if m := r.match(c.Match); m != nil {
		m.Turned = append(m.Turned, c.Turns...)
	}
}

// turnBack restores people's dials, except any that has been set by hand since.
func (r *Roster) turnBack(turned []DialTurn) {
	for _, turn := range slices.Backward(turned) {
		person := r.Person(turn.Player.Person)
		if person == nil {
			continue
		}
		present := person.Dial
		if turn.Against != nil {
			present = person.HarderAgainst(r.mainPlayer(*turn.Against))
		}
		if present == turn.Now {
			r.setDial(turn, turn.Was)
		}
	}
}

// setDial sets the person's dial that a turn is about.
func (r *Roster) setDial(turn DialTurn, dial match.Dial) {
	person := r.Person(turn.Player.Person)
	switch {
	case person == nil, !dial.Exists():
	case turn.Against == nil:
		person.Dial = dial
	case !r.isDeleted(turn.Against.Person):
		person.setHarder(r.mainPlayer(*turn.Against), dial)
	}
}

// setHarder sets the dial against a rival, or forgets it if it is not a harder one. The list is kept sorted, so that it
// does not depend on the order in which the dials were set.
func (p *Person) setHarder(rival Player, dial match.Dial) {
	rival = rival.AsRival()
	var list []HarderDial
	for _, harder := range p.Harder {
		if harder.Rival != rival {
			list = append(list, harder)
		}
	}
	if dial.IsHarder() {
		list = append(list, HarderDial{Rival: rival, Dial: dial})
	}
	slices.SortFunc(list, func(a, b HarderDial) int { return comparePlayers(a.Rival, b.Rival) })
	p.Harder = list
}

// mainPlayer returns a player with their own id in place of an alias.
func (r *Roster) mainPlayer(p Player) Player {
	p.Person = r.mainID(p.Person)
	return p
}

func comparePlayers(a, b Player) int {
	return cmp.Or(cmp.Compare(a.Who, b.Who), cmp.Compare(a.Person, b.Person), cmp.Compare(a.Number, b.Number))
}
