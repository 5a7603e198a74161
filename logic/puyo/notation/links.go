package notation

import (
	"regexp"
	"strings"

	"rensa/logic"
	"rensa/logic/links"
	"rensa/logic/puyo"
)

// linkStart matches the beginning of a simulator's link, and names its site.
var linkStart = regexp.MustCompile(`(?i)(?:https?://)?(?:www\.|1st\.)?(puyop\.com|ips\.karou\.jp|ishikawapuyo\.net|` +
	`puyonexus\.(?:com|net)|pndsng\.com|inosendo\.com|geocities\.jp/mattulwan|24ik\.github\.io/pon2)/`)

// IsLink reports whether text is meant as a link rather than a row or a file name.
func IsLink(text string) bool {
	if !strings.ContainsAny(text, "/／") {
		return false
	}
	return strings.Contains(strings.Map(logic.Narrow, text), "://") || links.Contains(text, linkStart)
}

// ParseLinks decodes every simulator's link in a line of text. To find none is an error.
func ParseLinks(text string) ([]puyo.Position, error) {
	if len(text) > maxLineBytes {
		return nil, logic.Errorf("link.too_long", "the link is longer than %d bytes", maxLineBytes)
	}
	found := links.Find(text, linkStart)
	if len(found) == 0 {
		return nil, logic.Errorf("link.unknown_site",
			"not a field link of puyop.com, ips.karou.jp, ishikawapuyo.net, puyonexus.com, pndsng.com, inosendo.com, mattulwan or Pon!通")
	}

	positions := make([]puyo.Position, len(found))
	for i, link := range found {
		address, err := link.Address()
		if err == nil {
			positions[i], err = parseAddress(link.Name, address)
		}
		if err != nil {
			return nil, logic.Errorf("link.of_site", "%s link: %w", link.Name, err)
		}
	}
	return positions, nil
}
