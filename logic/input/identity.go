package input

// Likeness says how surely a pad is one that was plugged in before. A greater one is surer.
type Likeness uint8

// The degrees of likeness.
const (
	Unlike Likeness = iota
	SameModel
	SamePort // and the same model
	SameSerial
	SameSerialAndPort // which tells cheap pads apart that all have one serial number
)

// Likeness compares the pad with an earlier one. What only one of the two reports counts neither way.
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
		// The model does not matter here, as a pad has one on a cable and another over Bluetooth.
		return SameSerial
	case samePort:
		return SamePort
	case sameModel:
		return SameModel
	}
	return Unlike
}
