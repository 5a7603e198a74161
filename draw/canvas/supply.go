package canvas

import (
	"cmp"
	"image"
)

// This file gets each frame its sprites. A sprite that is not in the atlas yet becomes a job for the baker.

const (
	// uploadPixels is the most pixels that one frame uploads from each of the baker's goroutines. So many take under a
	// millisecond.
	uploadPixels = 1 << 18
	// graceFrames is how long after FreeUnused a drawing may still be asked for, and so be kept.
	graceFrames = 30
)

// sprite returns the sprite for a key. The sprite has no texture while it is being baked. Only a strip of the backdrop
// needs an area.
func (c *Canvas) sprite(key spriteKey, area image.Rectangle) *sprite {
	s := c.atlas.sprites[key]
	if s == nil || s.page == nil {
		s = c.obtain(s, key, area)
	}
	s.lastUsed = c.frame
	return s
}

// obtain deals with a sprite that is not baked yet: it either bakes the sprite at once, or makes sure that the baker
// has a job for it. The sprite s is nil if it has never been asked for.
func (c *Canvas) obtain(s *sprite, key spriteKey, area image.Rectangle) *sprite {
	isNew := s == nil
	if isNew {
		s = &sprite{lastMissed: -fadeInFrames}
		c.atlas.sprites[key] = s
	}

	waits := c.waitsFor(key.art)
	if waits {
		job := c.newJob(key, area)
		c.baker.bake(job)
		c.accept(job)
	} else if isNew {
		c.pendingJobs++
		c.baker.send(c.newJob(key, area))
	}

	if !c.rehearsing {
		c.late++
		if !waits {
			s.lastMissed = c.frame
		}
	}
	return s
}

// waitsFor reports whether the frame bakes a missing sprite of this art itself, instead of going without it.
func (c *Canvas) waitsFor(a *Art) bool {
	if c.Offscreen() || c.pendingJobs == maxJobs {
		return true
	}
	return c.WaitForSprites && a.Draw == nil && !c.rehearsing
}

func (c *Canvas) newJob(key spriteKey, area image.Rectangle) *bakeJob {
	job := &bakeJob{key: key, area: area, generation: c.baker.generation.Load()}
	if key.art.isLetter() {
		job.letter = *c.fonts.letter(key.code)
	}
	return job
}

// collect uploads what the baker has finished, as far as one frame has time for.
func (c *Canvas) collect() {
	c.collectFrom(c.baker.quickDone)
	c.collectFrom(c.baker.slowDone)
}

func (c *Canvas) collectFrom(done chan *bakeJob) {
	const minCost = uploadPixels / 32 // even the smallest upload takes some time
	pixels := 0
	for pixels < uploadPixels && len(done) > 0 {
		job := <-done
		c.pendingJobs--
		c.accept(job)
		pixels += max(len(job.bitmap.pixels), minCost)
	}
}

// accept uploads the result of a job, unless its sprite is already baked or is no longer wanted.
func (c *Canvas) accept(job *bakeJob) {
	s := c.atlas.sprites[job.key]
	if s == nil || s.page != nil || job.generation != c.baker.generation.Load() {
		return
	}

	if job.err == nil {
		job.err = c.atlas.upload(s, job.key, &job.bitmap)
	}
	if job.err != nil {
		delete(c.atlas.sprites, job.key) // forgetting the sprite makes a later frame try again
	}
	c.err = cmp.Or(c.err, job.err)
}

// Rehearse begins or ends a rehearsal. Whatever is drawn during one is baked but not shown, so that its sprites are
// ready when a later frame needs them.
func (c *Canvas) Rehearse(on bool) { c.rehearsing = on }

// FreeUnused frees the drawings that the next few frames neither show nor rehearse.
func (c *Canvas) FreeUnused() { c.freeFrom = c.frame }

// Late returns how often this frame has drawn a sprite that was not baked yet.
func (c *Canvas) Late() int { return c.late }

// Baking reports whether the baker still has work to hand back.
func (c *Canvas) Baking() bool { return c.pendingJobs > 0 }
