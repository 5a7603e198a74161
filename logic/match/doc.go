// Package match puts boards together. A Setup says who plays which game in each seat. A Round steps
// the boards, moves garbage between them and gives the verdict. A Runner asks the players for
// their buttons, and a Tally adds up the rounds of a match.
//
// Start at Round.Step in round.go, and follow an attack through exchange.go and lane.go.
// Teams are in teams.go, places in places.go, and whom a CPU watches in view.go. The table of games is in games.go.
// A boss fight begins in fight.go.
//
// Seats are counted from 0, except in events and in Round.Winner, where 0 means nobody.
package match
