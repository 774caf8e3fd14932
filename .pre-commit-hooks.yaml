- id: whichagent
  name: whichagent
  description: Reports the subagent files that Claude Code skips, ignores or misreads
  # A change to one file can break another, so the whole repository is checked.
  entry: whichagent check --allow-empty .
  pass_filenames: false
  # packages/hook.py says which wheel that installs.
  language: python
  files: (^|/)(\.claude|\.claude-plugin|(sub)?agents?|skills|commands|hooks)/|(^|/)(\.mcp\.json|CLAUDE(\.local)?\.md|AGENTS\.md|whichagent\.toml)$
