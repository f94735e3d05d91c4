"""The companion to SpaceCorp: Ventures: set-ups, redirects, contract roll-over and the final choice."""
