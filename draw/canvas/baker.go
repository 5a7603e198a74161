package canvas

import (
	"image"
	"sync"
	"sync/atomic"
	"time"
)

// A bakeJob asks the baker for a sprite's bitmap, and carries the result back.
type bakeJob struct {
	key        spriteKey
	letter     letter          // set if the sprite is a letter
	area       image.Rectangle // set if the sprite is a strip of the backdrop; see stripArea
	generation int32           // the baker's generation when the job was made

	bitmap bitmap
	err    error
}

// The baker turns art into bitmaps on two goroutines of its own, so that no frame has to wait. Drawings take long, so
// they have the slow goroutine to themselves. Letters and painted sprites share the quick one.
type baker struct {
	generation          atomic.Int32 // grows when the atlas is reset, which makes earlier jobs stale
	quick, slow         chan *bakeJob
	quickDone, slowDone chan *bakeJob
	quit                chan struct{}
	workers             sync.WaitGroup

	// sdlLock guards the two fields below it. It is needed because a frame that waits for a sprite bakes it on the
	// frame's own goroutine.
	sdlLock    sync.Mutex
	rasteriser rasteriser
	typeface   typeface
}

// maxJobs is how many jobs may be pending at once. It is several times what a match asks for.
const maxJobs = 4096

func (b *baker) start() {
	b.quick = make(chan *bakeJob, maxJobs)
	b.slow = make(chan *bakeJob, maxJobs)
	b.quickDone = make(chan *bakeJob, maxJobs)
	b.slowDone = make(chan *bakeJob, 4) // short, because finished drawings take much memory
	b.quit = make(chan struct{})

	b.workers.Go(func() { b.work(b.quick, b.quickDone, b.closeFonts) })
	b.workers.Go(func() { b.work(b.slow, b.slowDone, returnMemory) })
}

// work bakes jobs until the baker is closed. It calls onIdle whenever no job has come for half a second.
func (b *baker) work(jobs <-chan *bakeJob, done chan<- *bakeJob, onIdle func()) {
	idle := time.NewTimer(time.Hour)
	for {
		select {
		case job := <-jobs:
			if job.generation == b.generation.Load() {
				b.bake(job)
			}
			select {
			case done <- job:
			case <-b.quit:
			}
			idle.Reset(time.Second / 2)
		case <-idle.C:
			onIdle()
		case <-b.quit:
			return
		}
	}
}

// send queues a job for the goroutine that bakes its kind of art.
func (b *baker) send(job *bakeJob) {
	if job.key.art.Draw != nil {
		b.slow <- job
	} else {
		b.quick <- job
	}
}

// bake does a job on the calling goroutine.
func (b *baker) bake(job *bakeJob) {
	key := job.key
	if key.art.Draw != nil {
		if job.area.Empty() {
			job.bitmap = key.art.bakeDrawing(key.code, key.size)
		} else {
			job.bitmap = key.art.bakeStrip(key.code, key.size, job.area)
		}
		return
	}

	b.sdlLock.Lock()
	defer b.sdlLock.Unlock()
	if key.art.isLetter() {
		job.bitmap, job.err = b.typeface.render(key, &job.letter)
	} else {
		job.bitmap, job.err = b.rasteriser.bake(key.art, key.code, key.size)
	}
}

// closeFonts frees the open font, which takes far more memory than the letters that were baked from it.
func (b *baker) closeFonts() {
	b.sdlLock.Lock()
	defer b.sdlLock.Unlock()
	b.typeface.close()
}

func (b *baker) close() {
	if b.quit != nil {
		close(b.quit)
		b.workers.Wait()
	}
	b.closeFonts()
	b.rasteriser.close()
}
