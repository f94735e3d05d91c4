"""Cards as pictures, drawn from their faces. A game adds a `STYLE` in `render/<game id>/cards.py`."""
