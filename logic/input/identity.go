package input

// Likeness says how surely a pad is one that was plugged in before. A greater one is surer.
type Likeness uint8

// These are the degrees of likeness, from the weakest to the surest.
const (
	Unlike Likeness = iota
	SameModel
	SamePort // the port and the model are the same
	SameSerial
	SameSerialAndPort // cheap pads may all have one serial number, so the port still counts
)

// Likeness compares the pad with an earlier one. A serial number or a port counts only if both report one.
func (d Device) Likeness(earlier Device) Likeness {
	if d.ID == 0 || earlier.ID == 0 {
		return Unlike
	}
	sameModel := d.Model == earlier.Model
	samePort := sameModel && d.Port != "" && d.Port == earlier.Port
	bothHaveSerials := d.Serial != "" && earlier.Serial != ""
	switch {
	case bothHaveSerials && d.Serial != earlier.Serial:
		return Unlike
	case bothHaveSerials && samePort:
		return SameSerialAndPort
	case bothHaveSerials:
		// With the same serial number the model does not matter, as a pad reports one model on a cable and another over
		// Bluetooth.
		return SameSerial
	case samePort:
		return SamePort
	case sameModel:
		return SameModel
	}
	return Unlike
}
