- id: whichagent
  name: whichagent
  description: Reports the subagent files that Claude Code skips, ignores or misreads
  entry: whichagent check
  # pre-commit can build only a repository's top-level crate, which here is the web page.
  language: system
  files: (^|/)(\.claude/((sub)?agents?/.+|settings(\.local)?\.json)|\.claude-plugin/plugin\.json)$|^(plugins/[^/]+/)?agents/.+\.md$
  require_serial: true
