"""The palette, the icons, and static HTML for cards and tiles."""
