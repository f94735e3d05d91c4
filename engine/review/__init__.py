"""Game review: what each decision cost, judged by play-outs on imagined deals. `search.Search` is the way in."""
