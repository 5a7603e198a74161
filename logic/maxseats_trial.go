//go:build fourseats

package logic

// MaxSeats is raised here for a trial, which shows that the code does not depend on there being two seats.
// No release is built with it.
const MaxSeats = 4
