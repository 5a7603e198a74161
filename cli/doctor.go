package cli

import "errors"

func runDoctor(*call) error { return errors.New("doctor is not part of this build") }
