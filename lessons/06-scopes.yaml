version: 1
id: scopes
title: Which scope wins
minutes: 13
track: true
text: |
  Agents come from several places, called **scopes**:

  - **User:** `~/.claude/agents/`, here `home/`
  - **Project:** `.claude/agents/`, in the repository
  - **`--agents`:** JSON on the command line
  - **Managed:** installed by your organisation

  Two agents compete when they have the same `name`. You have a read-only `reviewer` of your own, and today your team
  added one. Read both.
panel: scopes
open: project/.claude/agents/team-review.md
panels: [effective, scopes]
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
  Make the team's reviewer safe, and share your `release-notes` with the team. The **Scopes** tab shows who wins.
goals:
  - goal: "`reviewer` is the team's: from the project, on Sonnet, with its checklist."
    agent: reviewer
    expect: { scope: project, tied: false, model: sonnet, promptWords: { has: [tests, names] } }
  - goal: It can read, and cannot write.
    agent: reviewer
    expect: { tools: { has: Read }, canWrite: false }
  - goal: "`release-notes` comes from the project, and still cannot write."
    agent: release-notes
    expect: { scope: project, canWrite: false }
hints:
  - Editing your own `reviewer.md` changes nothing, because it is shadowed. Give `team-review.md` a `tools` line.
  - Open `release-notes.md`, and choose **Move to Project** in the **File** menu.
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
wrongAnswers:
  - answer: Only the shadowed file is edited.
    stumble: 1
    misses: 2
    from: start
    edits: [{ replace: "tools: Read, Grep, Glob\nmodel: haiku", with: "tools: Read\nmodel: sonnet" }]
  - answer: "The team's file gets `tools: inherit`, to take the list from yours."
    stumble: 2
    misses: 2
    edits: [{ replace: "tools: Read, Grep, Glob", with: "tools: inherit", in: team-review.md }]
  - answer: The team's file is deleted.
    misses: 1
    changes: { files: { project/.claude/agents/team-review.md: null } }
  - answer: The team's agent gets another name.
    misses: 1
    edits: [{ replace: "name: reviewer", with: "name: team-review", in: team-review.md }]
  - answer: Your reviewer takes the place of the team's.
    misses: 1
    edits:
      - { move: home/.claude/agents/reviewer.md, to: project/.claude/agents/team-review.md }
      - { replace: haiku, with: sonnet }
  - answer: Your reviewer is moved in beside the team's.
    misses: 1
    edits: [{ move: home/.claude/agents/reviewer.md, to: project/.claude/agents/reviewer.md }]
  - answer: Edit and Write are denied, and Bash stays.
    misses: 2
    edits: [{ replace: "tools: Read, Grep, Glob", with: "disallowedTools: Edit, Write", in: team-review.md }]
  - answer: The field is called `allowed-tools`.
    misses: 2
    edits: [{ replace: "tools:", with: "allowed-tools:", in: team-review.md }]
  - answer: "`release-notes` is moved to the managed scope."
    misses: 3
    edits: [{ move: project/.claude/agents/release-notes.md, to: managed/.claude/agents/release-notes.md }]
  - answer: "`release-notes` is typed again, without its tools."
    misses: 3
    edits: [{ replace: "tools: Read, Grep, Glob\n", with: "", in: release-notes.md }]
