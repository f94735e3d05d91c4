"""Rewrites the transcripts after an intended change: `python -m tests.transcripts [GAME...]`."""

import sys

from games import GAME_IDS, load_game
from tests.transcripts.transcript import path_of, transcript

for game in map(load_game, sys.argv[1:] or GAME_IDS):
    path_of(game).write_text(transcript(game), encoding="utf-8", newline="\n")
