"""Discord: `wire` talks to it, `screens` turns positions into messages, `commands` answers people."""
