version: 1
id: would-not-load
title: The file that would not load
minutes: 12
track: true
text: |
  When Claude Code cannot use an agent's file, it says nothing. The agent is just not there.

  To load, a file must end in `.md`, lie under `.claude/agents/`, begin with `---` on its very first line, and have
  a `name` and a `description`.

  A teammate wrote three agents, and only one shows up. Open each file and look closely.
broken: true
open: project/.claude/agents/changelog.md
panels: [effective]
workspace:
  complete: true
  files:
    project/.claude/agents/changelog.md: |
      # Changelog agent
      ---
      name: changelog
      description: Updates the changelog. Use before a release.
      tools: Read, Edit
      ---

      Add one line to CHANGELOG.md for each change that users will notice.
    project/.claude/agent/docs-writer.md: |
      ---
      name: docs-writer
      description: Writes reference pages. Use when a public function changes.
      tools: Read, Write
      ---

      Document each public function, with one example.
    project/.claude/agents/linter.md: |
      ---
      name: linter
      description: Runs the linter. Use when: a commit is near.
      tools: Read, Bash
      ---

      Run the linter and list what it finds.
questions:
  - predict: Which one does Claude Code load?
    choices:
      - text: "`.claude/agents/changelog.md`"
        expect: { agents: { has: changelog } }
        why: A heading stands above the first `---`, so the file counts as documentation.
      - text: "`.claude/agent/docs-writer.md`"
        expect: { agents: { has: docs-writer } }
        why: Its folder is `agent`, not `agents`, so it is never read.
      - text: "`.claude/agents/linter.md`"
        expect: { agents: { has: linter } }
        why: The second colon in its description is bad YAML, but Claude Code repairs that.
task: |
  Get all three to load. For each file, the verdict at the top of the result says what is wrong.
goals:
  - goal: "`changelog` loads, with its own two tools."
    agent: changelog
    expect: { tools: { has: [Read, Edit], only: [Read, Edit] } }
  - goal: "`docs-writer` loads from the project, with its own two tools."
    agent: docs-writer
    expect: { scope: project, tools: { has: [Read, Write], only: [Read, Write] } }
  - goal: "`linter` still loads."
    agent: linter
    expect: { launches: true }
hints:
  - In `changelog.md`, nothing may stand above the first `---`, not even a blank line.
  - Open `docs-writer.md`, choose **Rename** in the **File** menu, and change `agent/` in its path to `agents/`.
solution:
  files:
    project/.claude/agents/changelog.md: |
      ---
      name: changelog
      description: Updates the changelog. Use before a release.
      tools: Read, Edit
      ---

      Add one line to CHANGELOG.md for each change that users will notice.
    project/.claude/agent/docs-writer.md:
    project/.claude/agents/docs-writer.md: |
      ---
      name: docs-writer
      description: Writes reference pages. Use when a public function changes.
      tools: Read, Write
      ---

      Document each public function, with one example.
recap: |
  When one of your own agents is missing, drop your `.claude` folder into [the playground](#), or run `claude --debug`,
  which logs why a file was skipped. If the folder is new, restart Claude Code first.
stumbles:
  - People delete the heading and leave its blank line, which fails the same way.
  - The fault of `docs-writer` is in its path, not in its text.
wrongAnswers:
  - answer: The heading is deleted, and leaves a blank line.
    stumble: 1
    misses: 1
    from: start
    edits: [{ replace: "# Changelog agent", with: "" }]
  - answer: The text of `docs-writer` is changed, and its path is not.
    stumble: 2
    misses: 2
    from: start
    edits: [{ replace: "Read, Write", with: "Read, Write\nmodel: sonnet" }]
  - answer: The first `---` is deleted with the heading.
    misses: 1
    from: start
    edits: [{ replace: "# Changelog agent\n---\n", with: "" }]
  - answer: Another `---` is put above the heading.
    misses: 1
    from: start
    edits: [{ replace: "# Changelog agent", with: "---\n# Changelog agent" }]
  - answer: "`docs-writer` is moved out of `.claude`."
    misses: 2
    edits: [{ move: project/.claude/agents/docs-writer.md, to: project/agents/docs-writer.md }]
  - answer: "`docs-writer` is moved to the home folder."
    misses: 2
    edits: [{ move: project/.claude/agents/docs-writer.md, to: home/.claude/agents/docs-writer.md }]
  - answer: "`docs-writer` is typed again, without its tools."
    misses: 2
    edits: [{ replace: "tools: Read, Write\n", with: "" }]
  - answer: The line of `linter` with two colons is deleted.
    misses: 3
    edits: [{ replace: "description: Runs the linter. Use when: a commit is near.\n", with: "" }]
