"""Cards and terms, and how a content pack is read."""
