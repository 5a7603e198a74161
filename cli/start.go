package cli

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"rensa/cli/session"
	"rensa/logic/replay"
	"rensa/platform/store"
)

// Start begins a session in the window, with the files that the launch asks for.
//
// However the session ends, the caller must then call save. That closes the app, writes the replay, calls
// closeStorage and finishes the event log. Only its first call does anything.
func (launch Launch) Start(
	ctx context.Context, s *session.Session, closeStorage func(), warn func(string),
) (save func() error, err error) {
	var spool *store.Spool
	if launch.Events != "" {
		spool, err = store.OpenSpool(launch.Events)
		if err != nil {
			return nil, err
		}
		s.Log = spool
	}

	var archive *replay.Replay
	if launch.Record != "" {
		archive = new(replay.Replay)
	}
	launch.enter(s.App, archive)
	if launch.online != nil {
		plan := launch.online.windowPlan(s.App.Settings.Servers, archive)
		if err := s.App.Meet(plan); err != nil {
			return nil, err
		}
	}

	return sync.OnceValue(func() (err error) {
		// The saving is deferred, because an app that has crashed may crash again as it closes.
		defer func() {
			// An online session has no rounds if nobody came.
			if archive != nil && len(archive.Rounds) > 0 {
				err = store.WriteReplay(launch.Record, archive)
			}
			closeStorage()
			if spool != nil {
				err = errors.Join(err, finishLog(ctx, s, spool, launch.Events, warn))
			}
		}()
		s.App.Close()
		return nil
	}), nil
}

// finishLog writes the rest of the event log. If its reader fell behind, that is only a warning,
// since the game itself has not failed.
func finishLog(ctx context.Context, s *session.Session, spool *store.Spool, path string, warn func(string)) error {
	unsent, err := spool.Finish(ctx.Done())
	if missed := s.Missed(unsent); missed > 0 && err == nil {
		warn(fmt.Sprintf("the reader of %s was slow or gone, and missed %d of the events", path, missed))
	}
	if errors.Is(s.Err, err) {
		return nil // This error ended the game, and is reported there.
	}
	return err
}
