package text

import "maps"

// causes has the Japanese for each error's id. A wrapped error
// arrives as a string, and %.0s leaves out the words of a library.
var causes = joinTables(fieldCauses, fileCauses, gameCauses, keyCauses, onlineCauses, puzzleCauses)

func joinTables(tables ...map[string]string) map[string]string {
	joined := map[string]string{}
	for _, table := range tables {
		maps.Copy(joined, table)
	}
	return joined
}
