"""The computer player behind hints, par and balance figures."""
