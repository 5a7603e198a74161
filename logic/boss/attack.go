package boss

import "rensa/logic"

// spendAttacks lets what is left of each seat's attack cancel the fullest tray of a mate, and then hurt the giant.
// Seats that cover one mate in the same tick share that tray by the size of their attacks.
func (f *Fight) spendAttacks(reports *Reports, out *logic.Events) {
	var attackers logic.SeatSet
	var mates [logic.MaxSeats]int     // whom each attacker covers
	var offered [logic.MaxSeats]int32 // the attacks that go to each mate
	for seat := range f.team.Seats.All() {
		if reports[seat].Attack > 0 {
			attackers = attackers.With(seat)
			mates[seat] = f.mateToCover(seat, reports)
			offered[mates[seat]] += reports[seat].Attack
		}
	}

	for seat := range attackers.All() {
		attack := reports[seat].Attack
		if mate := mates[seat]; mate != seat {
			covered := min(attack, reports[mate].Tray*attack/offered[mate])
			f.cover(seat, mate, covered, out)
			attack -= covered
		}
		f.hit(seat, attack, out)
	}
}

// mateToCover returns the mate with the fullest tray, or the seat itself if no mate has any garbage. A little seat
// needs no cover. Mates are taken from the next seat on, so that a tie favours no seat.
func (f *Fight) mateToCover(seat int, reports *Reports) int {
	fullest := seat
	var most int32
	for i := 1; i < logic.MaxSeats; i++ {
		mate := (seat + i) % logic.MaxSeats
		if f.team.grown().Has(mate) && reports[mate].Tray > most {
			fullest = mate
			most = reports[mate].Tray
		}
	}
	return fullest
}

func (f *Fight) cover(seat, mate int, garbage int32, out *logic.Events) {
	if garbage == 0 {
		return
	}
	f.orders[mate].Covered += garbage
	f.Seats[seat].Deeds.Covered += garbage
	from(seat, out).Put(logic.Event{Kind: logic.EventCover, Other: uint8(mate + 1), N: garbage})
}

// hit hurts the giant with a seat's attack.
func (f *Fight) hit(seat int, attack int32, out *logic.Events) {
	if attack == 0 {
		return
	}
	if f.Has(Armour) {
		attack = (attack + 1) / 2
	}
	f.hurt(attack)
	f.Seats[seat].Deeds.Damage += attack
	from(seat, out).Add(logic.EventBossHurt, attack)
}

func (f *Fight) hurt(damage int32) {
	f.Health = max(f.Health-damage, 0)
	f.damaged += damage
}
