"""The ids of sheets and rules topics stay in messages for good."""

from cogs.screens.controls import LOG, TEXT_BOARD
from engine.wording import page_id

RELEASED_SHEETS = {
    "void": "empire market decks",
    "mars": "hand tableau score",
    "spacecorp": "your-company contracts sites competition supply",
}
RELEASED_TOPICS = {
    "void": "summary the-board actions paying cards-and-sides combat the-void artifacts scoring",
    "mars": "summary cards resources-and-paying standard-projects the-four-tracks the-map world-government"
    " winning-and-scoring variants",
    "spacecorp": "summary your-turn paying bases contracts-and-eras the-competition edge-cards radiation-and-progress"
    " the-stars reading-the-map",
}


def test_ids_are_distinct_and_no_released_one_is_lost(game):
    """To retitle a sheet or a topic, use `Wording.titles`."""
    wording = game.wording
    for keys, released in (([*wording.sheets, LOG, TEXT_BOARD], RELEASED_SHEETS), (wording.topics, RELEASED_TOPICS)):
        ids = {page_id(key) for key in keys}
        assert len(ids) == len({wording.title_of(key) for key in keys}) == len(keys)
        assert all(0 < len(one) <= 60 for one in ids)
        assert ids >= set(released.get(game.id, "").split())
