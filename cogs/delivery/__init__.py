"""Puts games and challenges in front of people: their messages, threads and followers."""
