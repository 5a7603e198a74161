package giant

import (
	"fmt"
	"image"
	"testing"

	"rensa/draw/canvas"
	"rensa/logic"
)

// parts returns every picture of a giant in one form, by name.
func parts(f Form) map[string]canvas.Stamp {
	stamps := map[string]canvas.Stamp{"scenery": f.Scenery(0), "body": f.Body(0)}
	for tilt := range Tilts {
		stamps[fmt.Sprint("head ", tilt)] = f.Head(tilt, 0)
	}
	for expression := range Expressions {
		stamps[fmt.Sprint("face ", expression)] = f.Face(expression, 0)
	}
	for gesture := range Gestures {
		stamps[fmt.Sprint("left arm ", gesture)] = f.Arm(0, gesture, 0)
		stamps[fmt.Sprint("right arm ", gesture)] = f.Arm(1, gesture, 0)
	}
	return stamps
}

const (
	zoom        = 0.1
	pictureSize = 100
)

// unbounded draws a part small about the middle of a picture, without cutting it off at its bounds.
func unbounded(s canvas.Stamp) *image.NRGBA {
	small := drawing(-49, -49, 98, 98, func(b brush, code int32) { s.Art.Draw(b.Scaled(zoom), code) })
	return small.Picture(s.Code, pictureSize)
}

// overflows reports whether a picture has ink outside a part's bounds, other than below the waist.
func overflows(picture *image.NRGBA, s canvas.Stamp) bool {
	bounds := s.Art.Bounds.Grown(0.5 / zoom)
	for y := range pictureSize {
		for x := range pictureSize {
			at := pt((float32(x)+0.5-pictureSize/2)/zoom, (float32(y)+0.5-pictureSize/2)/zoom)
			belowWaist := (s.Art == bodyArt || s.Art == sceneryArt) && at.Y > 0
			if picture.NRGBAAt(x, y).A > 64 && !bounds.Holds(at) && !belowWaist {
				return true
			}
		}
	}
	return false
}

func TestEveryPartOfEveryGiantIsItsOwnAndFitsItsSprite(t *testing.T) {
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		seen := map[string]string{}
		for _, enraged := range []bool{false, true} {
			form := Form{Who: who, Enraged: enraged}
			for name, stamp := range parts(form) {
				picture := unbounded(stamp)
				if overflows(picture, stamp) {
					t.Errorf("%+v: the %s is cut off", form, name)
				}

				// A rage must show on the large parts. It may leave the others as they were.
				twin, repeated := seen[string(picture.Pix)]
				large := stamp.Art == sceneryArt || stamp.Art == bodyArt || stamp.Art == headArt
				if repeated && (twin != name || large) {
					t.Errorf("%+v: the %s looks like the %s", form, name, twin)
				}
				seen[string(picture.Pix)] = name
			}
		}
	}
}

func TestEveryPropIsItsOwnAndFitsItsSprite(t *testing.T) {
	seen := map[string]bool{}
	for prop := GarbageBall; prop < Props; prop++ {
		picture := unbounded(prop.Stamp(0))
		if seen[string(picture.Pix)] || overflows(picture, prop.Stamp(0)) {
			t.Errorf("prop %d looks like another, or is cut off", prop)
		}
		seen[string(picture.Pix)] = true
	}
}
