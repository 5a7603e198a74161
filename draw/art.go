package draw

// artID names a kind of sprite.
type artID uint16

const (
	letterArt artID = iota
	outlineArt
	boxArt
	glowArt
	dotArt
	haloArt
	ringArt
	crossArt
	starArt
	trailArt
	padButtonArt
	bodyArt
	faceArt
	tokenArt
	tileArt
	ghostArt
	rockArt
	capsuleArt
	diggerArt
	bitArt
	heartArt
)

// art is how to draw a kind of sprite.
type art struct {
	paint  func(p *pen, code int32)
	mask   bool  // painted in greys on black, and tinted as it is drawn
	soft   bool  // has no sharp edge, and needs little oversampling
	extent point // in a pen's units; zero for 100 by 100
}

// arts has every kind but letters, which come from the font.
var arts = [...]art{
	boxArt:       {paint: paintBox, mask: true},
	glowArt:      {paint: paintGlow, mask: true, soft: true},
	dotArt:       {paint: paintDot, mask: true},
	haloArt:      {paint: paintHalo, mask: true, soft: true},
	ringArt:      {paint: paintRing, mask: true},
	crossArt:     {paint: paintCross, mask: true},
	starArt:      {paint: paintStar, mask: true},
	trailArt:     {paint: paintTrail, mask: true, soft: true},
	padButtonArt: {paint: paintPadButton, mask: true},
	bodyArt:      {paint: paintBody},
	faceArt:      {paint: paintFace, extent: point{76, 68}},
	tokenArt:     {paint: paintToken},
	tileArt:      {paint: paintTile},
	ghostArt:     {paint: paintGhost, mask: true},
	rockArt:      {paint: paintRock},
	capsuleArt:   {paint: paintCapsule},
	diggerArt:    {paint: paintDigger},
	bitArt:       {paint: paintBit},
	heartArt:     {paint: paintHeart, mask: true},
}

// pixels is the size of the sprite when 100 units are size pixels.
func (a *art) pixels(size int32) (width, height int32) {
	if a.extent == (point{}) {
		return size, size
	}
	// Trimmed evenly on both sides, so that it stays centred on a whole sprite.
	trim := func(extent float32) int32 { return size - 2*int32(float32(size)*(100-extent)/200) }
	return trim(a.extent.x), trim(a.extent.y)
}

// A sprite's code often holds a colour with a variant above it.
func tinted(c colour, variant int) int32        { return c.hex() | int32(variant)<<24 }
func untint(code int32) (c colour, variant int) { return rgb(code), int(uint32(code) >> 24) }

func paintDot(p *pen, _ int32) { p.circle(0, 0, 49, white) }

func paintHalo(p *pen, _ int32) {
	const steps = 24
	for step := range steps {
		part := float32(step+1) / steps
		p.circle(0, 0, 50-48*part, grey(part*part))
	}
}

// paintRing takes the ring's width as its code.
func paintRing(p *pen, width int32) {
	p.circle(0, 0, 49, white)
	p.circle(0, 0, 49-float32(width), black)
}

func paintCross(p *pen, _ int32) {
	p.stroke(19, white, point{-38, -38}, point{38, 38})
	p.stroke(19, white, point{38, -38}, point{-38, 38})
}

func star(p *pen, points int, outer, inner float32, c colour) {
	corners := make([]point, 2*points)
	for i := range corners {
		turn, reach := float32(i)/float32(len(corners)), choose(i%2 == 0, outer, inner)
		corners[i] = point{reach * sin(turn), -reach * cos(turn)}
	}
	p.polygon(c, corners...)
}

func paintStar(p *pen, _ int32) { star(p, 4, 49, 14, white) }

func paintTrail(p *pen, _ int32) {
	const steps = 50
	for step := range steps {
		part := float32(step) / steps
		p.box(-50, 100*part-50, 50, 50, grey(part*part))
	}
}

// paintPadButton shows a face button by its position, since pads letter them differently.
func paintPadButton(p *pen, pressed int32) {
	for i, at := range [...]point{{0, 29}, {29, 0}, {-29, 0}, {0, -29}} {
		p.circle(at.x, at.y, choose[float32](int32(i) == pressed, 20, 15), choose(int32(i) == pressed, white, grey(0.36)))
	}
}

func paintHeart(p *pen, _ int32) {
	p.circle(-22, -16, 26, white)
	p.circle(22, -16, 26, white)
	p.polygon(white, point{-42, 1}, point{0, -16}, point{42, 1}, point{0, 45})
}
