// Package e2e tests the whole game as a user meets it: the built program in a
// real window, worked by real keys and by pads plugged into SDL.
package e2e
