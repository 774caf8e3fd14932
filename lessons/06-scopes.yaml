version: 1
id: scopes
title: Which scope wins
minutes: 13
track: true
text: |
  Agents come from several places, called **scopes**:

  - **User:** `~/.claude/agents/`, yours in every project. Here `~` is `home/`.
  - **Project:** `.claude/agents/`, shared through the repository.
  - **`--agents`:** JSON on the command line, for one session.
  - **Managed:** installed by your organisation.

  Two definitions compete when they have the same `name`. The names of their files do not matter.

  You have a careful, read-only `reviewer` of your own. Today your team added one to the project. Read both.
panel: scopes
open: project/.claude/agents/team-review.md
workspace:
  complete: true
  files:
    home/.claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: Reviews a change. Use before a commit.
      tools: Read, Grep, Glob
      model: haiku
      ---

      Point out bugs. Change nothing.
    home/.claude/agents/release-notes.md: |
      ---
      name: release-notes
      description: Drafts release notes. Use when a version is tagged.
      tools: Read, Grep, Glob
      ---

      List what changed for users, the biggest change first.
    project/.claude/agents/team-review.md: |
      ---
      name: reviewer
      description: Reviews a change by the team's checklist. Use before a commit.
      model: sonnet
      ---

      Check the tests, the error handling and the names.
questions:
  - predict: Claude calls `reviewer`. Which one runs?
    agent: reviewer
    choices:
      - text: Yours, from the user scope
        expect: { scope: user }
      - text: The team's, from the project
        expect: { scope: project }
      - text: Neither, because the name is ambiguous
        expect: { launches: false }
    why: "Strongest first, the order is: managed, `--agents`, project, user, built-in."
  - predict: Yours lists three tools, and the team's has no `tools` line. Can the reviewer that runs write files?
    agent: reviewer
    choices:
      - text: "Yes"
        expect: { canWrite: true }
      - text: No, your list fills the gap
        expect: { canWrite: false }
    why: The winner is taken whole. Nothing merges, so it has no list and gets every tool.
task: |
  Make the team's reviewer safe, and share your `release-notes` agent with the team. The Scopes panel shows who wins.
goals:
  - goal: "`reviewer` comes from the project, on Sonnet."
    agent: reviewer
    expect: { scope: project, model: sonnet }
  - goal: It can read, and cannot write.
    agent: reviewer
    expect: { tools: { has: Read }, canWrite: false }
  - goal: "`release-notes` comes from the project."
    agent: release-notes
    expect: { scope: project }
hints:
  - Editing your own `reviewer.md` changes nothing, because it is shadowed. Give `team-review.md` a `tools` line.
  - Open `release-notes.md`, and choose **Move to**, then **Project**, above the editor.
solution:
  files:
    home/.claude/agents/release-notes.md:
    project/.claude/agents/release-notes.md: |
      ---
      name: release-notes
      description: Drafts release notes. Use when a version is tagged.
      tools: Read, Grep, Glob
      ---

      List what changed for users, the biggest change first.
    project/.claude/agents/team-review.md: |
      ---
      name: reviewer
      description: Reviews a change by the team's checklist. Use before a commit.
      tools: Read, Grep, Glob
      model: sonnet
      ---

      Check the tests, the error handling and the names.
recap: |
  A file that fails to load shadows nothing. Try it: delete the description in `team-review.md`, and your own
  reviewer silently takes over.
stumbles:
  - People edit the shadowed file and wonder why nothing changes. That is the lesson; let it happen.
  - Many expect fields to merge as settings do.
