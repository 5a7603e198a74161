package canvas

import (
	"image"
	"sync"
	"sync/atomic"
	"time"
)

// order asks for a sprite.
type order struct {
	key     spriteKey
	letter  letter          // if it is one
	area    image.Rectangle // of a strip of the backdrop, in pixels from the screen's corner
	edition int32           // of the atlas: a reset makes earlier orders stale

	bitmap bitmap
	err    error
}

// baker makes bitmaps, on goroutines of its own so that no frame has to wait. Drawings
// take long and have one to themselves; gfx and SDL_ttf are quick, and take turns.
type baker struct {
	edition     atomic.Int32
	quick, slow chan *order
	done, drawn chan *order // from each
	quit        chan struct{}
	workers     sync.WaitGroup

	sdlTurn    sync.Mutex
	rasteriser rasteriser
	typeface   typeface
}

// mostOrders may be open at once: several times what a match asks for.
const mostOrders = 4096

func (b *baker) start() {
	b.quick = make(chan *order, mostOrders)
	b.slow = make(chan *order, mostOrders)
	b.done = make(chan *order, mostOrders)
	b.drawn = make(chan *order, 4)
	b.quit = make(chan struct{}) // drawings are too large to pile up
	b.workers.Go(func() { b.work(b.quick, b.done, b.release) })
	b.workers.Go(func() { b.work(b.slow, b.drawn, returnMemory) })
}

// work bakes orders, and calls rest whenever they have stopped coming.
func (b *baker) work(orders <-chan *order, done chan<- *order, rest func()) {
	idle := time.NewTimer(time.Hour)
	for {
		select {
		case o := <-orders:
			if o.edition == b.edition.Load() {
				b.bake(o)
			}
			select {
			case done <- o:
			case <-b.quit:
			}
			idle.Reset(time.Second / 2)
		case <-idle.C:
			rest()
		case <-b.quit:
			return
		}
	}
}

func (b *baker) send(o *order) {
	if o.key.art.Draw != nil {
		b.slow <- o
	} else {
		b.quick <- o
	}
}

func (b *baker) bake(o *order) {
	a := o.key.art
	if a.Draw != nil {
		o.bitmap = a.draw(o.key.code, o.key.size, o.area)
		return
	}
	b.sdlTurn.Lock()
	defer b.sdlTurn.Unlock()
	if a.Paint == nil {
		o.bitmap, o.err = b.typeface.render(o.key, &o.letter)
	} else {
		o.bitmap, o.err = b.rasteriser.bake(a, o.key.code, o.key.size)
	}
}

// release frees the fonts' memory, which is large beside what they make.
func (b *baker) release() {
	b.sdlTurn.Lock()
	defer b.sdlTurn.Unlock()
	b.typeface.close()
}

func (b *baker) close() {
	if b.quit != nil {
		close(b.quit)
		b.workers.Wait()
	}
	b.release()
	b.rasteriser.close()
}
