package cli

import (
	"rensa/logic/match"
	"rensa/platform/store"
)

func playCommand(c *invocation) func() error {
	var launch Launch
	flags := c.addSetupFlags(withWindow)
	c.addWindowFlags(&launch)
	c.textFlag(&launch.Record, "record", "write the replay to `FILE`")

	return func() error {
		setup, err := flags.setup()
		if err != nil {
			return err
		}
		if launch.Record != "" {
			if setup.Mode == match.Training {
				return wrongUsage("training cannot be recorded, because moves can be undone there: leave out --record")
			}
			if err := store.CheckWritable(launch.Record); err != nil {
				return err
			}
		}

		launch.Setup = setup
		launch.Seed = flags.seed
		launch.SeedGiven = c.command.IsSet("seed")
		return c.OpenWindow(launch)
	}
}
