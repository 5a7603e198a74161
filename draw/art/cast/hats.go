package cast

// HatAlone is a hat that nobody wears, about 100 units across, with the origin in its middle. Its code is a logic.Hat.
var HatAlone = drawing(-64, -64, 128, 128, func(b brush, code int32) {})
