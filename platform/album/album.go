// Package album saves clips and screenshots in a folder that people can find, without holding up the game.
// Start with Album.
//
// A clip is drawn by the game's own program, which is started a second time for it. SDL and its fonts may be used by
// one thread only, and a process of its own also has its own memory and a lower priority.
package album

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/png"
	"slices"
	"sync"
	"time"

	"rensa/logic/app/system"
	"rensa/logic/replay"
)

// Album implements system.Album. Its methods are for one goroutine.
type Album struct {
	ctx     context.Context
	folders []string // a picture goes to the first of these that takes it
	// Tests replace these functions, to stop the clock and to do without a second program.
	now      func() time.Time
	drawClip func(context.Context, system.ClipOrder) ([]byte, error)

	clips, screenshots queue

	mutex    sync.Mutex
	finished []system.Picture
	lastPath string // of the last picture that was saved
}

// New returns an album that saves in the first of some folders that can be written. Once the context has ended, it
// gives up the clips that are not drawn yet.
func New(ctx context.Context, folders []string) *Album {
	return &Album{ctx: ctx, folders: folders, now: time.Now, drawClip: runClipCommand}
}

// SaveClip implements system.Album.
func (a *Album) SaveClip(order system.ClipOrder) {
	// The match may go on to add rounds to its replay.
	order.Replay = &replay.Replay{Setup: order.Replay.Setup, Rounds: slices.Clone(order.Replay.Rounds)}
	name := a.newName(".gif")
	a.clips.add(func() {
		data, err := a.drawClip(a.ctx, order)
		a.finish(order.Number, name, data, err)
	})
}

// SaveScreenshot implements system.Album.
func (a *Album) SaveScreenshot(picture *image.RGBA) {
	name := a.newName(".png")
	a.screenshots.add(func() {
		data, err := encodeOpaque(picture)
		a.finish(0, name, data, err)
	})
}

// encodeOpaque returns a picture as a PNG file, after making every pixel opaque.
func encodeOpaque(picture *image.RGBA) ([]byte, error) {
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 0xff
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// finish saves a picture, unless making it has failed, and notes the outcome for Finished.
func (a *Album) finish(order int, name fileName, data []byte, err error) {
	picture := system.Picture{Order: order, Err: err}
	if err == nil {
		picture.Path, picture.Err = a.save(name, data)
		picture.Place = shorten(picture.Path)
	}

	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.finished = append(a.finished, picture)
	a.lastPath = cmp.Or(picture.Path, a.lastPath)
}

// Finished implements system.Album.
func (a *Album) Finished() []system.Picture {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	finished := a.finished
	a.finished = nil
	return finished
}

// Close waits for the pictures that are still being made. It returns the failures that Finished has not reported.
func (a *Album) Close() (failures []error) {
	a.clips.wait()
	a.screenshots.wait()
	for _, picture := range a.Finished() {
		if picture.Err != nil {
			failures = append(failures, picture.Failure())
		}
	}
	return failures
}

// queue does jobs in the background, one at a time and in order.
type queue struct {
	lastDone chan struct{} // is closed when the latest job is done; nil before the first
}

func (q *queue) add(job func()) {
	earlier := *q
	done := make(chan struct{})
	q.lastDone = done
	go func() {
		defer close(done)
		earlier.wait()
		job()
	}()
}

// wait returns when every job is done.
func (q *queue) wait() {
	if q.lastDone != nil {
		<-q.lastDone
	}
}
