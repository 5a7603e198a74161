package art

// TokenWorth is how much garbage each token stands for. Tokens are the icons in the tray above a board, which shows the
// garbage that is waiting to fall.
var TokenWorth = [...]int32{1, 6, 30, 180, 360, 720, 1440}

// Token is an icon of waiting garbage, and its code is an index in TokenWorth. In order, the icons are a pebble, a
// stone, a red rock, a star, a moon, a crown and a comet. None is round or has a face, so none looks like a puyo.
var Token = drawing(-52, -52, 104, 104, func(b brush, rank int32) {
	const outline = 7
	stone := rgb(0xc4ccdc)
	switch rank {
	case 0:
		solid(b, starShape(0, 0, 29, 2, 0.85), stone, outline, 9)
	case 1:
		solid(b, starShape(0, 0, 41, 3, 1), stone, outline, 12)
		b.Fill(path("M-22 -12 L0 -26").Line(8), white)
	case 2:
		solid(b, starShape(0, 0, 44, 8, 0.7), rgb(0xff6a4a), outline, 10)
		b.Fill(starShape(-3, -3, 19, 4, 0.6), Gold)
	case 3:
		shaded(b, starShape(0, 3, 45, 5, 0.55), Gold, amber, outline, 7)
	case 4:
		shaded(b, crescent(), Gold, amber, outline, 7)
	case 5:
		shaded(b, path("M0 -40 L19 -4 42 -28 34 36").Symmetric(), Gold, amber, outline, 8)
		b.Fill(circle(0, 14, 10), coral)
	default:
		flat(b, join(polygon(43, -43, 10, 32, -32, -10), starShape(-13, 13, 31, 5, 0.6)), Seats[0], outline)
		b.Fill(starShape(-13, 13, 24, 5, 0.55), white)
	}
})
