//go:build !linux

package e2e

import "testing"

func TestTheBuiltGame(t *testing.T) {
	t.Skip("the built game is played under Xvfb with xdotool, which needs Linux")
}
