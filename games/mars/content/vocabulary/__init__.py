"""What a card can say. These are plain descriptions: `rules` carries them out and `text` puts them into English."""

from games.mars.content.vocabulary.amounts import *  # noqa: F403
from games.mars.content.vocabulary.effects import *  # noqa: F403
from games.mars.content.vocabulary.steps import *  # noqa: F403
