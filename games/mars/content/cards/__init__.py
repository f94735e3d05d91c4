"""The cards, set by set, as declarations in the words of `games.mars.content.vocabulary`."""
