"""What each message says and which controls it has. Screens are given data: they query and request nothing."""
