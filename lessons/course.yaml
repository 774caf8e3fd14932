version: 1
title: Subagents, hands on
language: en
text: |
  Short lessons beside the live playground. You predict what Claude Code will do, see what it really does, and mend
  the set-up. There is nothing to install, and your progress stays in this browser.
cheatSheet: |
  - **Model:** the call › the `model` field › `CLAUDE_CODE_SUBAGENT_MODEL` › the caller's.
  - The file starts with `---` on line 1, and the next `---` ends the fields, even inside a value.
  - An unknown field is ignored. With `allowed-tools`, the agent gets every tool.
  - `Bash(git diff *)` in `tools` gives all of Bash.
  - Bash, `memory` and Agent each let a "read-only" agent write.
  - The deny rule `Bash(git push *)` does not stop `git -C . push`. Allow little instead.
  - A terminal starts in `auto` mode, where `permissionMode` is ignored.
  - In a plugin every `.md` under `agents/` loads, a README too.
  - Not showing up? Restart, then run `claude --debug`.
lessons:
  - 01-first-agent.yaml
  - 02-why-a-subagent.yaml
  - 03-descriptions.yaml
  - 04-would-not-load.yaml
  - 05-typo.yaml
  - 06-scopes.yaml
  - 07-built-ins.yaml
  - 08-models.yaml
  - 09-read-only.yaml
  - 10-modes.yaml
  - 11-context.yaml
  - 12-shipping.yaml
  - 13-references.yaml
  - 14-releases.yaml
  - 15-audit.yaml
tracks:
  - [first-agent, would-not-load, typo, scopes]
