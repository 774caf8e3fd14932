version: 1
id: read-only
title: A truly read-only reviewer
minutes: 18
track: true
text: |
  This `reviewer` is meant to be read-only, and its author took care to list neither Edit nor Write. They added three
  things that look harmless:

  - `memory`, a folder where it keeps notes between sessions;
  - `Bash(git diff *)`, so that it can see the change;
  - `Agent`, so that it can call a subagent of its own, a **child**.

  Predict what each one does.
broken: true
panel: access
open: project/.claude/agents/reviewer.md
workspace:
  complete: true
  files:
    project/.claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: A read-only reviewer. Use before a commit.
      tools: Read, Grep, Glob, Bash(git diff *), Agent
      memory: project
      ---

      Point out bugs. Never change a file.
    project/.claude/agents/historian.md: |
      ---
      name: historian
      description: Explains why code is as it is. Use when a line looks odd.
      tools: Read, Bash
      ---

      Answer from git log, git show and git blame.
    project/guard.sh: |
      # A hook gets the tool's input as JSON. Exit code 2 blocks the tool.
      jq -e '.tool_input.command
        | test("\\Agit (log|show|blame)( [\\w ./:~^-]*)?\\z")
          and (contains("--output") | not)' >/dev/null && exit 0
      echo "Only git log, git show and git blame are allowed." >&2
      exit 2
questions:
  - predict: "`tools` lists neither Edit nor Write. Does `reviewer` have them?"
    agent: reviewer
    choices:
      - text: "No"
        expect: { tools: { lacks: [Edit, Write] } }
      - text: "Yes"
        expect: { tools: { has: [Edit, Write] } }
    why: "`memory` adds Read, Write and Edit to the list."
  - predict: What does `Bash(git diff *)` give it?
    agent: reviewer
    choices:
      - text: All of Bash
        expect: { tools: { has: Bash } }
      - text: Only `git diff`
        expect: { tools: { lacks: Bash } }
    why: In `tools`, the part in parentheses narrows nothing, and Bash can write any file.
  - predict: "`reviewer` calls `general-purpose`. Does that child have Edit and Write?"
    call: { agent: reviewer, then: { agent: general-purpose } }
    choices:
      - text: No, it has only what `reviewer` lists
        expect: { tools: { lacks: [Edit, Write] } }
      - text: "Yes"
        expect: { tools: { has: [Edit, Write] } }
    why: A child does not inherit its parent's limits.
task: |
  Each of the three lets `reviewer` write. Close them all; the Access panel shows which are still open.

  `historian` really needs Bash. Guard it with a **hook**, a command that runs before each use of the tool and can
  block it. Add this to its fields:

  ```
  hooks:
    PreToolUse:
      - matcher: Bash
        hooks:
          - type: command
            command: sh guard.sh
  ```
goals:
  - goal: "`reviewer` can read, and has neither Edit nor Write."
    agent: reviewer
    expect: { tools: { has: Read, lacks: [Edit, Write, NotebookEdit] } }
  - goal: It cannot run commands.
    agent: reviewer
    expect: { canRun: false }
  - goal: It cannot call a child.
    agent: reviewer
    expect: { canDelegate: false }
  - goal: "`historian` keeps Bash, and has a `PreToolUse` hook."
    agent: historian
    expect: { tools: { has: Bash }, hooks: { has: PreToolUse } }
hints:
  - "Remove the `memory` line. Or keep it, and add `disallowedTools: Edit, Write`, which is applied last."
  - Remove `Bash(git diff *)` and `Agent` from `tools`. The caller can put the diff in the task.
  - Paste the hook into `historian.md` above the second `---`, with `hooks:` at the start of its line.
solution:
  files:
    project/.claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: A read-only reviewer. Use before a commit.
      tools: Read, Grep, Glob
      ---

      Point out bugs. Never change a file.
    project/.claude/agents/historian.md: |
      ---
      name: historian
      description: Explains why code is as it is. Use when a line looks odd.
      tools: Read, Bash
      hooks:
        PreToolUse:
          - matcher: Bash
            hooks:
              - type: command
                command: sh guard.sh
      ---

      Answer from git log, git show and git blame.
recap: |
  The Access panel still says that `historian` can write through Bash. A hook is only as good as its script, which
  the playground never runs, and a project's hooks run only in a trusted folder. A tool that is absent needs no guard.
stumbles:
  - A `PreToolUse` hook of the wrong shape makes Claude Code skip the whole file. Check the indentation.
  - "`disallowedTools: Bash(git push *)` looks narrow, but removes all of Bash."
  - The goal sees that a hook is there. It cannot tell whether its matcher and script are right.
