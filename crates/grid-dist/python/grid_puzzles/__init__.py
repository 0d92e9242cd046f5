"""The commands knights, maze-runner and moon-keys. It has nothing to import."""
