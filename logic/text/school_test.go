package text_test

// The words of the lessons and of the adventure are phrases too, and this brings them under the tests of all phrases.
import (
	_ "rensa/logic/adventure"
	_ "rensa/logic/school"
)
