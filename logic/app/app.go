// Package app is the game around the games: scenes, menus, seats, settings and
// scores. It takes one tick's input and leaves state to draw and events to hear.
package app
