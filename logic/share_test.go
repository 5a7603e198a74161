package logic

import "testing"

func TestTheNeededAttackIsTheSmallestThatSendsEnough(t *testing.T) {
	for rivals := 1; rivals < MaxSeats; rivals++ {
		share := ShareAmong(rivals)
		for garbage := int32(1); garbage < 100; garbage++ {
			attack := share.Needed(garbage)
			if share.Of(attack) < garbage || share.Of(attack-1) >= garbage {
				t.Fatalf("%d rivals: an attack of %d is said to be needed for %d", rivals, attack, garbage)
			}
		}
	}
}
