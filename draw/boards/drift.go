package boards

// Drift carries a value that moves steadily on between two ticks.
type drift struct{ last, speed float32 }

func (d *drift) Follow(value float32) {
	d.last, d.speed = value, value-d.last
	if max(d.speed, -d.speed) > 0.75 {
		d.speed = 0 // a jump, not a movement
	}
}
