package animation

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// refinements is how often each colour of a palette is moved to the middle of the pixels that it stands for.
const refinements = 3

// Census counts the colours of pictures, to choose a palette for them.
type Census struct{ bins []bin }

// bin adds up pixels that are nearly alike.
type bin struct {
	count uint32
	sum   [3]uint32
}

// MaxPixels is the most pixels that a Census can count, in all its pictures together.
const MaxPixels = math.MaxUint32 / 0xff

// NewCensus returns a census that has counted nothing.
func NewCensus() *Census { return &Census{bins: make([]bin, binCount)} }

// Count adds a picture's pixels.
func (c *Census) Count(picture *image.RGBA) {
	for i := range len(picture.Pix) / 4 {
		p := pixelAt(picture, i)
		b := &c.bins[p.bin()]
		b.count++
		for channel, level := range p {
			b.sum[channel] += uint32(level)
		}
	}
}

// Palette chooses the colours for what has been counted, which must be at least one pixel. It splits the colours into
// groups, always the most varied group next, and takes the middle of each.
func (c *Census) Palette() *Palette {
	shades := c.shades()
	groups := []group{newGroup(shades)}
	for len(groups) < maxColours {
		widest := &groups[0]
		for i := range groups {
			if groups[i].variety() > widest.variety() {
				widest = &groups[i]
			}
		}
		if widest.variety() == 0 {
			break
		}
		upper := widest.split()
		groups = append(groups, upper)
	}

	var points []point
	for _, g := range groups {
		points = append(points, g.middle)
	}
	for range refinements {
		refine(points, shades)
	}
	return newPalette(points)
}

// A shade is the mean colour of a bin, with how much it matters.
type shade struct {
	point  point
	weight float32
}

// shades lists the bins that are not empty. A weight grows more slowly than its count of pixels, or else the wide sky
// would take the colours that small pieces and faces need.
func (c *Census) shades() (shades []shade) {
	for _, b := range c.bins {
		if b.count == 0 {
			continue
		}
		s := shade{weight: float32(math.Sqrt(float64(b.count)))}
		for channel, sum := range b.sum {
			s.point[channel] = float32(sum) / float32(b.count)
		}
		shades = append(shades, s)
	}
	return shades
}

// A group is the shades that one colour of the palette is to stand for.
type group struct {
	shades []shade
	middle point
	spread point // how far the shades are from the middle, in red, in green and in blue
}

func newGroup(shades []shade) group {
	var all average
	for _, s := range shades {
		all.add(s)
	}

	g := group{shades: shades, middle: all.point()}
	if len(shades) == 1 {
		return g
	}
	for _, s := range shades {
		for channel, level := range s.point {
			off := level - g.middle[channel]
			g.spread[channel] += s.weight * sensitivity[channel] * off * off
		}
	}
	return g
}

func (g *group) variety() float32 { return g.spread[0] + g.spread[1] + g.spread[2] }

// split cuts a group of several shades through its middle, across the channel in which it varies most. The group keeps
// the lower part.
func (g *group) split() (upper group) {
	channel := slices.Index(g.spread[:], slices.Max(g.spread[:]))
	shades := g.shades
	slices.SortFunc(shades, func(a, b shade) int { return cmp.Compare(a.point[channel], b.point[channel]) })

	cut := 1
	for cut < len(shades)-1 && shades[cut].point[channel] < g.middle[channel] {
		cut++
	}
	*g = newGroup(shades[:cut])
	return newGroup(shades[cut:])
}

// refine moves each point to the middle of the shades that are closest to it.
func refine(points []point, shades []shade) {
	averages := make([]average, len(points))
	for _, s := range shades {
		averages[s.point.closest(points)].add(s)
	}
	for i, a := range averages {
		if a.weight > 0 {
			points[i] = a.point()
		}
	}
}

// average is the weighted mean of some shades.
type average struct {
	sum    [3]float64
	weight float64
}

func (a *average) add(s shade) {
	a.weight += float64(s.weight)
	for channel, level := range s.point {
		a.sum[channel] += float64(s.weight) * float64(level)
	}
}

func (a *average) point() (mean point) {
	for channel, sum := range a.sum {
		mean[channel] = float32(sum / a.weight)
	}
	return mean
}
