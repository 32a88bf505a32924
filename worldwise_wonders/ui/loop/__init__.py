"""The window, its loop, and the router that turns routes into scenes."""
