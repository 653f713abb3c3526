"""What the demonstrations show, with no screen. Their scripts are in `data/demos`."""
