"""Talking to Discord: message limits, button ids, replies and their failures."""
