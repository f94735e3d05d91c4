"""What all painters share: theme, text, sprites, the canvas and encoding."""
