"""Released functions and classes with no living twin, as thin calls to the living code. Imported on first use."""
