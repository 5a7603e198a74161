package puyo

// This file says what a chain in fever earns. A board pays these rewards, and a CPU plans with them.

// NextSeedLinks is the length of the seed that follows a chain of so many links, which was fired from a seed of seedLinks.
func NextSeedLinks(seedLinks, links int32, allClear bool) int32 {
	next := max(links+1, seedLinks-mostSetback)
	if allClear {
		next += allClearLinks
	}
	return min(max(next, MinSeedLinks), MaxSeedLinks)
}

// TicksEarned is the time that a chain of so many links adds to a fever's timer.
func TicksEarned(links int32) int32 { return max(links-unpaidLinks, 0) * ticksPerLink }
