"""The content pack: its schema, its reader, the checked form that the rules use, and the stock pack."""
