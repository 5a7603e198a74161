//go:build !fourseats

package logic

// MaxSeats is the most boards that one match can have. An array with an entry for each seat has this length.
const MaxSeats = 2
