package drill

import "rensa/logic"

// firstDrain is the units of air that stage 1 uses in a tick. With 100, one percent of the tank is
// AirTicks units, so no rule needs rounding.
const firstDrain = 100

// tank is the units of air in a full tank.
func (b *Board) tank() int32 { return firstDrain * b.rules.AirTicks }

// addAir adds a percentage of a full tank, or takes it away if it is negative.
func (b *Board) addAir(percent int32) {
	b.air = min(max(b.air+percent*b.rules.AirTicks, 0), b.tank())
}

// breathe uses a tick's air and sounds the alarm.
func (b *Board) breathe(out *logic.Events) {
	drain := min(firstDrain+b.rules.DrainStep*(b.stage-1), b.rules.DrainMax)
	b.air = max(b.air-drain, 0)

	if !b.LowAir() {
		b.lowTicks = 0
		return
	}
	if b.lowTicks%b.rules.AlarmTicks == 0 {
		out.Put(b.digger.at.event(logic.EventAlarm, Empty, 0))
	}
	b.lowTicks++
}

// collectCapsule collects the capsule in a cell, if there is one.
func (b *Board) collectCapsule(p Point, out *logic.Events) {
	if b.shaft.at(p).kind != Capsule {
		return
	}
	b.capsules++
	b.score += int64(b.capsules * b.rules.CapsuleScore)
	b.addAir(b.rules.CapsuleAir)
	out.Put(p.event(logic.EventCapsule, Capsule, b.capsules))

	b.shaft.put(p, cell{})
	b.shaft.loosen(out)
}
