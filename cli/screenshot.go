package cli

import "errors"

func runScreenshot(*call) error { return errors.New("screenshot is not part of this build") }
