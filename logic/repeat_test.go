package logic

import "testing"

// Each column is a tick. In the button rows, P is a press that stays down, - is
// held and T is a tap shorter than the tick.
func TestRepeater(t *testing.T) {
	for _, c := range []struct{ name, left, right, want string }{
		{
			"at once, after the delay, then at the rate",
			"P----------------  ",
			"                   ",
			"<.........<.<.<.<..",
		},
		{
			"every tap is one step",
			"TT  T  ",
			"  T   T",
			"<<>.<.>",
		},
		{
			"the later wins and the earlier resumes",
			"   P-------------              ",
			"P------------------------------",
			">..<.........<.<...>.>.>.>.>.>.",
		},
		{
			"a held direction goes on after a tap the other way",
			"             T             ",
			"P--------------------------",
			">.........>.><..>.>.>.>.>.>",
		},
		{
			"releasing the earlier changes nothing",
			"P--           ",
			" P------------",
			"<>.........>.>",
		},
		{
			"both in one tick wait until one is released",
			"P--             ",
			"P---------------",
			".............>.>",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			pad := func(mark byte, b Buttons) Pad {
				return map[byte]Pad{'P': Push(b), '-': {Held: b}, 'T': Tap(b)}[mark]
			}
			var r Repeater
			got := make([]byte, len(c.left))
			for i := range got {
				in := pad(c.left[i], Left).With(pad(c.right[i], Right))
				got[i] = "<.>"[1+r.Step(in, Left, Right, Repeat{Delay: 10, Every: 2})]
			}
			if string(got) != c.want {
				t.Errorf("\ngot  %s\nwant %s", got, c.want)
			}
		})
	}
}
