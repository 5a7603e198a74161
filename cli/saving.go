package cli

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"rensa/cli/session"
	"rensa/logic/app"
	"rensa/logic/replay"
	"rensa/platform/store"
)

// Start begins a session in the window, with the files that the launch asks for. It
// returns what every way of ending must call; only the first call does anything.
// That calls closeStorage once the app has handed over all that is to be saved.
func (launch Launch) Start(asked context.Context, s *session.Session, closeStorage func(), warn func(string)) (save func() error, err error) {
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
		meeting := app.Meeting{
			Address: plan.Address, Invite: plan.Invite, Servers: plan.Servers, Who: plan.Who, Archive: plan.Archive,
			Terms: plan.Terms, Seed: plan.Seed, Accept: plan.Accept, Announce: plan.Announce,
		}
		if err := s.App.Meet(meeting); err != nil {
			return nil, err
		}
	}

	return sync.OnceValue(func() (err error) {
		// Deferred, because after a crash the app may crash again as it closes.
		defer func() {
			if archive != nil && len(archive.Rounds) > 0 { // online, nobody may have come
				err = store.WriteReplay(launch.Record, archive)
			}
			closeStorage()
			if spool != nil {
				err = errors.Join(err, finishLog(asked, s, spool, launch.Events, warn))
			}
		}()
		s.App.Close()
		return nil
	}), nil
}

// finishLog only warns of a reader that fell behind: the game itself has not failed.
func finishLog(asked context.Context, s *session.Session, spool *store.Spool, path string, warn func(string)) error {
	unsent, err := spool.Finish(asked.Done())
	if missed := s.Missed(unsent); missed > 0 && err == nil {
		warn(fmt.Sprintf("the reader of %s was slow or gone, and missed %d of the events", path, missed))
	}
	if errors.Is(s.Err, err) {
		return nil // it has ended the game, and is reported as that
	}
	return err
}
