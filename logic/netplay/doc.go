// Package netplay is online play between a host and a guest. It has no socket and no clock: the caller supplies a
// Network, and calls Tick sixty times a second.
//
// Start with Flow, in flow.go. It takes one side from listening or calling, through the lobby and the rounds, to
// the end, and both the screens and the headless commands drive it. Below it, an Acceptor decides who is let in, a
// Session speaks the protocol with the other side, and a Round keeps the boards in step.
//
// The two sides send each other two kinds of data. Messages arrive once and in order, and settle who plays and by
// what rules (message.go, lobby.go). Packets may be lost, and carry the buttons of each tick, which are called pads
// (packet.go, round.go). Boards are never sent: each side works out both from the pads.
package netplay
