// Package puyobot is the CPU player of Rensa. It sees only what a person sees, and plays through the same
// buttons. Start reading at bot.Buttons, which is called once in every tick.
//
// A move is a column and a facing for one piece, and a line is some moves in a row. The CPU has three parts:
//
//   - The planner builds the main chain. It runs a beam search (search.go), which tries every move, keeps the few
//     fields that the evaluator rates best, and goes on from those with the next piece. Only three pieces are in
//     sight, so the planner repeats the search with several guesses at the later ones, called futures. It
//     takes the move that leads to the best chains over all futures (choice.go).
//   - The tactician decides when to stop building and fire. It lists the chains that the pieces in sight can fire
//     (finder.go), works out both boards after each, and asks the judge, a small neural network, who would then be
//     winning. Only the strongest play has a tactician. The rest fires once a chain reaches a goal (situation.go).
//   - The hand presses the buttons of the chosen move at the level's pace, along a route that the router found.
//
// A trigger is a place where up to three more puyos of one colour, called its keys, would start a chain. The
// rating of a field says how promising it is, on the evaluator's own scale. The worth of a chain is in points.
//
// The search does a fixed amount of work in each tick, mostly while the previous piece falls. It never reads a clock,
// so a seed gives the same game unless a logic.Deadline cuts it short.
//
// A judge knows only pairs and no fever, so under other rules every level fires by a goal. Where cancelling garbage
// lights lamps, a line is also worth the fever that it leads to (gauge.go). In fever, the same search fires the
// ready-made chains, called seeds (seed.go).
//
// With three or four seats the bot still judges a duel, with the one rival whom it watches. It adds to that what the
// other boards' chains are about to send (crossfire.go), and allows for the share of an attack that each rival gets.
//
// In a boss fight it also tries the task that the giant shows, and is hindered by its tricks (fight.go).
package puyobot
