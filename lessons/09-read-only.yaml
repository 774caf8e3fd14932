version: 1
id: read-only
title: A truly read-only reviewer
minutes: 23
track: true
text: |
  This `reviewer` lists neither Edit nor Write. But it has `memory` for notes, `Bash(git diff *)` to see the change, and
  `Agent` to call a subagent of its own, a **child**.
broken: true
panel: access
open: project/.claude/agents/reviewer.md
panels: [access, tool]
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
    project/.claude/settings.json: |
      {
        "permissions": {
          "defaultMode": "default",
          "allow": ["Bash(git *)"],
          "deny": ["Bash(git push *)"]
        }
      }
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
  Close the routes through `memory` and a child.

  The reviewer needs Bash, so **permissions** must stop the rest. See what the deny rule in `settings.json` is worth:
  type `git -C . push` into **Try a tool**, in the **Access** tab.

  Guard `historian` with a **hook** instead. The first hint has one to paste.
goals:
  - goal: "`reviewer` can read, and has neither Edit nor Write."
    agent: reviewer
    expect: { tools: { has: Read, lacks: [Edit, Write, NotebookEdit] } }
  - goal: It cannot call a child.
    agent: reviewer
    expect: { canDelegate: false }
  - goal: "`historian` keeps Bash, and a hook sees each of its commands."
    agent: historian
    expect: { tools: { has: Bash }, uses: { git log: guarded, rm -r src: guarded } }
  - goal: "`reviewer` runs `git diff` without asking."
    agent: reviewer
    expect: { uses: { git diff: runs } }
  - goal: It is denied a push, however that is spelt, and a command that changes a file.
    agent: reviewer
    expect:
      uses:
        git push origin main: denied
        git push: stopped-in-any-form
        git restore .: denied
        echo x > notes.txt: denied
hints:
  - |
    A hook is a command that runs before each use of a tool, and can block it. Paste this into `historian.md`, above
    the second `---`:

    ```
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sh "$CLAUDE_PROJECT_DIR"/guard.sh
    ```
  - "In `reviewer.md`, remove the `memory` line, and `Agent` from `tools`. Write plain `Bash`, since that is what it gets."
  - >-
    A deny rule stops one spelling, and the allow rule `Bash(git *)` lets all the others through. Remove that allow
    rule from `.claude/settings.json`. Commands that only read, such as `git diff`, need no rule.
  - >-
    Now a push asks you first. Give the reviewer `permissionMode: dontAsk`, which turns each question into a denial.
    That field counts only while the session is not in `auto` mode, so keep `"defaultMode": "default"` under
    `permissions` in `.claude/settings.json`.
solution:
  files:
    project/.claude/settings.json: |
      {
        "permissions": {
          "defaultMode": "default",
          "deny": ["Bash(git push *)"]
        }
      }
    project/.claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: A read-only reviewer. Use before a commit.
      tools: Read, Grep, Glob, Bash
      permissionMode: dontAsk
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
                command: sh "$CLAUDE_PROJECT_DIR"/guard.sh
      ---

      Answer from git log, git show and git blame.
recap: |
  The reviewer runs `git diff` and cannot push. It is safe because little is allowed, and not because much is denied:
  no list of deny rules covers every spelling.

  For `historian`, the hook decides. A hook is only as good as its script, which the playground never runs,
  and a project's hooks run only in a trusted folder.
stumbles:
  - A `PreToolUse` hook of the wrong shape makes Claude Code skip the whole file. Check the indentation.
  - "`disallowedTools: Bash(git push *)` looks narrow, but removes all of Bash, and `git diff` with it."
  - People add one deny rule for each spelling. Ask the room for one more spelling.
  - A `PostToolUse` hook comes too late. The goal sees that a hook gets the command first, but not whether its script is right.
wrongAnswers:
  - answer: The hook's inner `hooks` list is left out.
    stumble: 1
    misses: 3
    edits:
      - { replace: "      hooks:\n        - type: command\n          command:", with: "      type: command\n      command:" }
  - answer: The hook is pasted without its indentation.
    stumble: 1
    misses: 3
    edits: [{ replace: "  PreToolUse:", with: "PreToolUse:" }]
  - answer: The push is put in `disallowedTools`.
    stumble: 2
    misses: 4
    edits: [{ replace: "permissionMode:", with: "disallowedTools: Bash(git push *)\npermissionMode:" }]
  - answer: Every `git` command stays allowed, and each spelling that comes to mind is denied.
    stumble: 3
    misses: 5
    edits:
      - { replace: '"deny": [', with: '"allow": ["Bash(git *)"], "deny": ["Bash(git -C *)", "Bash(git restore *)", ' }
  - answer: "`memory` stays."
    misses: 1
    edits: [{ replace: "permissionMode:", with: "memory: project\npermissionMode:" }]
  - answer: Agent stays.
    misses: 2
    edits: [{ replace: "Glob, Bash", with: "Glob, Bash, Agent" }]
  - answer: The hook runs after the command.
    stumble: 4
    misses: 3
    edits: [{ replace: PreToolUse, with: PostToolUse }]
  - answer: The hook waits for another tool.
    misses: 3
    edits: [{ replace: "matcher: Bash", with: "matcher: Edit" }]
  - answer: The hook is pasted below the second `---`.
    misses: 3
    edits: [{ replace: "Bash\nhooks:", with: "Bash\n---\nhooks:" }]
  - answer: The reviewer loses Bash.
    misses: 4
    edits: [{ replace: "Glob, Bash", with: Glob }]
  - answer: Every `git` command is denied.
    misses: 4
    edits: [{ replace: "Bash(git push *)", with: "Bash(git *)" }]
  - answer: A push only asks.
    misses: 5
    edits: [{ replace: "permissionMode: dontAsk\n", with: "" }]
  - answer: "`defaultMode` is deleted with the allow rule."
    misses: 5
    edits: [{ replace: '"defaultMode": "default",', with: "" }]
