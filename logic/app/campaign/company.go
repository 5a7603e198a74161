package campaign

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/match"
)

// This file says who comes to a meeting, what they play, and how they look.

// hero is the person or the guest whose map it is.
func (r *RoadMap) hero() seating.Side { return r.seats.Roster.Alone(match.Human) }

// heroes returns the hero, and then the mate if there is one.
func (r *RoadMap) heroes() []seating.Side {
	if !r.hasMate() {
		return []seating.Side{r.hero()}
	}
	return []seating.Side{r.hero(), r.seats.Roster.PersonAt(r.mate.seat)}
}

// rulesOf returns the rules that have been chosen for a game in the adventure.
func (r *RoadMap) rulesOf(game match.Game) match.Rules {
	return r.book.Find(game, match.Versus, r.choice.Rules[game])
}

// rulesBeside returns the rules of somebody who plays a game in a match with the hero.
func (r *RoadMap) rulesBeside(own *match.Rules, game match.Game) match.Rules {
	rules := r.rulesOf(game)
	if rules.HasFever() && !own.HasFever() {
		// The map names only the rules of the hero's own game, so a fever that was chosen for Rensa would be a surprise.
		return game.DefaultRules(match.Versus)
	}
	return rules
}

// company returns what the heroes and the rival bring to a meeting. The rivals play Rensa, in which each has a style,
// unless the hero's game cannot face another. A mate keeps the help that their dial gives them in versus.
func (r *RoadMap) company() adventure.Company {
	own := r.rulesOf(r.choice.Game)
	company := adventure.Company{Heroes: []match.Seat{{Rules: own}}, Rival: own}
	if own.Game.FacesOthers() {
		company.Rival = r.rulesBeside(&own, match.Puyo)
	}
	if !r.hasMate() {
		return company
	}

	roster := r.seats.Roster
	mate := match.Seat{Rules: r.rulesBeside(&own, r.matesGame())}
	if dial := roster.Dial(roster.PersonAt(r.mate.seat), nil); dial.IsHelp() {
		mate.Dial = dial
	}
	company.Heroes = append(company.Heroes, mate)
	return company
}

// heroFigures returns the hero and the mate as they look. A guest who is alone has no name.
func (r *RoadMap) heroFigures() (figures []view.Figure) {
	roster := r.seats.Roster
	for _, side := range r.heroes() {
		character := roster.Kit(side).Character
		figure := view.Figure{Character: character, Outfit: roster.Outfit(side.Player, character)}
		figure.Name = roster.SideName(side)
		if r.hasMate() {
			figure.Name = roster.Label(side)
		}
		figures = append(figures, dressedApart(figure, figures))
	}
	return figures
}

// rivalFigure returns a step's rival, who wears another coat if one of the heroes is the same character.
func rivalFigure(step adventure.Step, heroes []view.Figure) view.Figure {
	return dressedApart(view.Figure{Character: step.Rival()}, heroes)
}

// dressedApart returns a figure in the outfit that it would wear in a match, in the seat after some others.
func dressedApart(figure view.Figure, others []view.Figure) view.Figure {
	var cast [logic.MaxSeats]logic.Character
	var wanted [logic.MaxSeats]logic.Outfit
	for seat, other := range others {
		cast[seat] = other.Character
		wanted[seat] = other.Outfit
	}
	own := len(others)
	cast[own] = figure.Character
	wanted[own] = figure.Outfit
	figure.Outfit = logic.Outfits(cast, wanted)[own]
	return figure
}
