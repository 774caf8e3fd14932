"""Runs inside the sandbox: one Claude Code session against a stand-in for the model's API."""
