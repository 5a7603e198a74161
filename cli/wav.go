package cli

import "errors"

func runWAV(*call) error { return errors.New("wav is not part of this build") }
