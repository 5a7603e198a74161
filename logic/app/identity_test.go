package app

import (
	"testing"

	"rensa/logic/input"
)

func TestPadsOfOneModelComeBackToTheirOwnSeats(t *testing.T) {
	type pads = [2]input.Device
	for name, c := range map[string]struct{ before, after pads }{
		"by port": {
			pads{{Model: "m", Port: "1"}, {Model: "m", Port: "2"}},
			pads{{Model: "m", Port: "1"}, {Model: "m", Port: "2"}},
		},
		"by serial number, in each other's ports": {
			pads{{Model: "m", Serial: "a", Port: "1"}, {Model: "m", Serial: "b", Port: "2"}},
			pads{{Model: "m", Serial: "a", Port: "2"}, {Model: "m", Serial: "b", Port: "1"}},
		},
		"by serial number, from Bluetooth to a cable": {
			pads{{Model: "wireless", Serial: "a"}, {Model: "wireless", Serial: "b"}},
			pads{{Model: "wired", Serial: "a"}, {Model: "wired", Serial: "b"}},
		},
		"by port, with one serial number for all": {
			pads{{Model: "m", Serial: "0", Port: "1"}, {Model: "m", Serial: "0", Port: "2"}},
			pads{{Model: "m", Serial: "0", Port: "1"}, {Model: "m", Serial: "0", Port: "2"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := pullBoth(t, c.before[0], c.before[1])
			r.seat(padA, c.after[1])
			r.seat(padB, c.after[0])
			r.wantSeats(padB, padA)
		})
	}
}
