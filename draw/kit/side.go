package kit

// Side is the left or the right of the screen, or of something on it.
type Side uint8

// These are the two sides.
const (
	Left Side = iota
	Right
)

// SideOf is the side on which menus show a seat, which is counted from 0.
func SideOf(seat int) Side { return Side(seat % 2) }

// Opposite is the other side.
func (s Side) Opposite() Side { return 1 - s }

// Sign is -1 for the left and 1 for the right.
func (s Side) Sign() float32 { return s.Pick(-1, 1) }

// Pick returns the one of two values that belongs to the side.
func (s Side) Pick(left, right float32) float32 {
	if s == Left {
		return left
	}
	return right
}
