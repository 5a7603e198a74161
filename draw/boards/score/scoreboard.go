package score

import (
	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

const scoreboardHeight = 34

// drawScoreboard draws the row under the plates of a party: the clock, with a bar for each team beside it.
func (p *Painter) drawScoreboard(arena *view.Arena, trims Trims) {
	p.Plate(rect(kit.Middle-48, layout.ScoreboardY-scoreboardHeight/2, 96, scoreboardHeight), scoreboardHeight/2, art.Cream)
	p.drawClock(arena, pt(kit.Middle, layout.ScoreboardY), art.Ink)

	sun := teamSeats(arena, match.Sun)
	bolt := teamSeats(arena, match.Bolt)
	p.drawTeamBar(arena, match.Sun, sun, barSide(sun, bolt), trims)
	p.drawTeamBar(arena, match.Bolt, bolt, barSide(bolt, sun), trims)
}

// teamSeats is the seats that are shown to play in a team.
func teamSeats(arena *view.Arena, team match.Team) (seats logic.SeatSet) {
	for seat := range arena.Round.Boards() {
		if arena.Team(seat) == team {
			seats = seats.With(seat)
		}
	}
	return seats
}

// barSide is the side of the clock on which a team's bar stands. Of two teams, the one with the lower seat has the left.
func barSide(own, other logic.SeatSet) kit.Side {
	ownFirst, _ := own.First()
	otherFirst, _ := other.First()
	if ownFirst == 0 || ownFirst < otherFirst {
		return kit.Left
	}
	return kit.Right
}

// drawTeamBar draws a team's badge, name, members and wins. The members show as their seats' numbers, since mates need
// not sit side by side.
func (p *Painter) drawTeamBar(arena *view.Arena, team match.Team, members logic.SeatSet, side kit.Side, trims Trims) {
	const width, coinStep, mostStars, countWidth = 500, 30, 5, 112
	first, found := members.First()
	if !found {
		return
	}
	box := rect(kit.Middle+side.Pick(-68-width, 68), layout.ScoreboardY-scoreboardHeight/2, width, scoreboardHeight)
	p.drawTeamPlate(box, team, art.Teams[team])
	p.TeamIcon(team, pt(box.X+48, layout.ScoreboardY), 44)

	name := style{Size: kit.Normal, Colour: teamInk(team)}
	x := box.X + 82
	x += p.Text(p.Say(text.Teams[team]), pt(x, layout.ScoreboardY), name) + coinStep
	for seat := range members.All() {
		p.Coin(seat+1, trims[seat], pt(x, layout.ScoreboardY), CoinSize)
		x += coinStep
	}

	starsWidth := float32(countWidth)
	if needed := arena.Setup.FirstTo; needed <= mostStars {
		starsWidth = starStep*float32(needed) + 12
	}
	stars := rect(box.Right()-24-starsWidth, box.Y+3, starsWidth, box.H-6)
	p.RoundFill(stars, 14, p.Theme.Well)
	p.drawStars(arena, first, pt(stars.X+6, layout.ScoreboardY), mostStars)
}

// teamInk is the colour of text on a team's own colour, or on a seat's.
func teamInk(team match.Team) canvas.Colour {
	if team == match.Bolt {
		return canvas.White
	}
	return art.Ink
}

// drawHeadline says above the boards of a party who has won the round or the match, or that nobody has.
func (p *Painter) drawHeadline(arena *view.Arena) {
	winner, won := arena.Round.Result().Winners.First()
	switch {
	case !won:
		p.drawHeadlinePlate(p.Say(text.Draw), match.NoTeam, art.Cream)
	case arena.MatchWinner() != 0:
		p.drawVictory(arena, winner, arena.Headlines[winner].Match)
	default:
		p.drawVictory(arena, winner, arena.Headlines[winner].Round)
	}
}

// drawVictory draws a headline in the colour and the shape of the seat, or of its team.
func (p *Painter) drawVictory(arena *view.Arena, seat int, words string) {
	team := arena.Team(seat)
	fill := p.Theme.SeatFills[seat]
	if team != match.NoTeam {
		fill = art.Teams[team]
	}
	p.drawHeadlinePlate(words, team, fill)
}

func (p *Painter) drawHeadlinePlate(words string, team match.Team, fill canvas.Colour) {
	const y, height, widest = 90, 44, 1000
	width := min(p.Width(words, kit.Medium), widest) + 96
	p.drawTeamPlate(rect(kit.Middle-width/2, y-height/2, width, height), team, fill)
	p.Text(words, pt(kit.Middle, y), kit.Fitted(kit.Centred(kit.Medium, teamInk(team)), widest))
}

// RehearseParty draws all that the wins and the headline of a party may come to show, so that their sprites are baked.
// The canvas must be rehearsing.
func (p *Painter) RehearseParty(arena *view.Arena) {
	for seat := range arena.Round.Boards() {
		p.drawVictory(arena, seat, arena.Headlines[seat].Round)
		p.drawVictory(arena, seat, arena.Headlines[seat].Match)
	}
	p.drawHeadlinePlate(p.Say(text.Draw), match.NoTeam, canvas.White)
	p.Put(winStar(), canvas.Point{}, canvas.White)
}
