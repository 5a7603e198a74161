package drill

import "rensa/logic"

// Air is counted so that stage 1 uses 100 units a tick. One percent of the tank is
// then AirTicks units, and no rule needs rounding.
const firstDrain = 100

func (b *Board) tank() int32 { return firstDrain * b.rules.AirTicks }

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

// gather collects the capsule in a cell, if there is one.
func (b *Board) gather(p Point, out *logic.Events) {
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
