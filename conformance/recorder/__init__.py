"""Asks the real Claude Code what it does with a workspace, and compares predictions with it."""
