"""Pictures: a view in, an image out. They hold only icons, seat letters and digits."""
