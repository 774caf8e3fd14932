version: 1
id: audit
title: "Final challenge: audit a team's set-up"
minutes: 20
text: |
  You have joined a team whose agents "mostly work". People tell you:

  - "The reviewer rewrote my branch."
  - "Running the tests costs a fortune."
  - "Our cheap Explore saved nothing."
  - "The docs writer ignores the style guide on my laptop. Nobody else has it at all."
  - "We banned WebFetch, and our CI job still fetches pages."
broken: true
panel: access
open: project/.claude/agents/reviewer.md
workspace:
  complete: true
  interactive: false
  files:
    home/.claude/agents/docs-writer.md: |
      ---
      name: docs-writer
      description: Writes documentation. Use when a page is missing.
      tools: Read, Write
      ---

      Write in a chatty voice.
    project/.claude/agents/docs-writer.md: |
      ---
      name: docs-writer
      description: Writes documentation by the style guide. Use when a page is missing.
      tools: Read, Write
      hooks: []
      ---

      Follow docs/style.md.
    project/.claude/agents/explore.md: |
      ---
      name: explore
      description: Searches the code. Use to find files and symbols.
      tools: Read, Grep, Glob
      model: haiku
      ---

      Report paths and line numbers.
    project/.claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: A read-only reviewer. Use before a commit.
      allowedTools: Read, Grep, Glob
      memory: project
      ---

      Point out bugs. Never change a file.
    project/.claude/agents/test-runner.md: |
      ---
      name: test-runner
      description: Runs the tests --- use after any change.
      tools: Read, Bash
      model: haiku
      ---

      Run the tests, and report each failure.
    project/.claude/settings.json: |
      {
        "permissions": {
          "deny": ["WebFetch"],
        }
      }
task: |
  Find the cause of each complaint, and mend it. One fault hides behind another.
goals:
  - goal: "`reviewer` can read, and cannot write by any route."
    agent: reviewer
    expect: { tools: { has: Read }, canWrite: false }
  - goal: "`test-runner` runs on Haiku, with Bash but without Edit and Write."
    agent: test-runner
    expect:
      model: haiku
      tools: { has: Bash, lacks: [Edit, Write] }
      problems: { lacks: frontmatter-ends-early }
  - goal: "`Explore` runs on Haiku, can read, and cannot write."
    agent: Explore
    expect: { model: haiku, tools: { has: Read }, canWrite: false }
  - goal: "`docs-writer` comes from the project, and is told to follow `docs/style.md`."
    agent: docs-writer
    expect: { scope: project, tied: false, promptWords: { has: [docs, style] } }
  - goal: The session has no WebFetch.
    expect: { tools: { lacks: WebFetch } }
  - goal: No file of the team's is skipped or lost.
    expect: { errors: 0, problems: { lacks: broken-settings } }
hints:
  - Choose **All** above the Problems list to see every file's problems at once.
  - "`reviewer` has a field that agents do not know, and another that adds tools."
  - The frontmatter ends at the next `---`, wherever that is.
  - To replace a built-in, the name must match exactly.
  - A file that does not load shadows nothing. `hooks` must be a map, or be left out.
  - A settings file with one comma too many is ignored whole.
solution:
  files:
    project/.claude/agents/docs-writer.md: |
      ---
      name: docs-writer
      description: Writes documentation by the style guide. Use when a page is missing.
      tools: Read, Write
      ---

      Follow docs/style.md.
    project/.claude/agents/explore.md: |
      ---
      name: Explore
      description: Searches the code. Use to find files and symbols.
      tools: Read, Grep, Glob
      model: haiku
      ---

      Report paths and line numbers.
    project/.claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: A read-only reviewer. Use before a commit.
      tools: Read, Grep, Glob
      ---

      Point out bugs. Never change a file.
    project/.claude/agents/test-runner.md: |
      ---
      name: test-runner
      description: Runs the tests. Use after any change.
      tools: Read, Bash
      model: haiku
      ---

      Run the tests, and report each failure.
    project/.claude/settings.json: |
      {
        "permissions": {
          "deny": ["WebFetch"]
        }
      }
recap: |
  That was six faults, and each left a set-up that seemed to work. Now audit your own: drop your `.claude` folder
  into [the playground](#). Nothing is uploaded.
stumbles:
  - People rename `allowedTools` and stop there. `memory` still lets the reviewer write.
  - Deleting the personal `docs-writer` leaves none at all. The project's file is the broken one.
wrongAnswers:
  - answer: "`allowedTools` is renamed, and `memory` stays."
    stumble: 1
    misses: 1
    from: start
    edits: [{ replace: allowedTools, with: tools }]
  - answer: The personal `docs-writer` is deleted.
    stumble: 2
    misses: 4
    from: start
    changes: { files: { home/.claude/agents/docs-writer.md: null } }
  - answer: "`memory` is removed, and `allowedTools` stays."
    misses: 1
    from: start
    edits: [{ replace: "memory: project\n", with: "" }]
  - answer: "`test-runner`'s description is put in quotes."
    misses: 2
    from: start
    edits:
      - { replace: Runs the tests --- use after any change., with: '"Runs the tests --- use after any change."' }
  - answer: "`test-runner`'s fields are moved above its description."
    misses: 2
    from: start
    edits:
      - { replace: "tools: Read, Bash\nmodel: haiku\n", with: "" }
      - { replace: "name: test-runner", with: "name: test-runner\ntools: Read, Bash\nmodel: haiku" }
  - answer: The file `explore.md` gets the capital, and its `name` does not.
    misses: 3
    from: start
    edits: [{ move: project/.claude/agents/explore.md, to: project/.claude/agents/Explore.md }]
  - answer: The personal `docs-writer` takes the place of the team's.
    misses: 4
    edits: [{ move: home/.claude/agents/docs-writer.md, to: project/.claude/agents/docs-writer.md }]
  - answer: The personal `docs-writer` is moved in beside the team's.
    misses: 4
    edits: [{ move: home/.claude/agents/docs-writer.md, to: project/.claude/agents/mine.md }]
  - answer: The broken settings are deleted.
    misses: 5
    changes: { files: { project/.claude/settings.json: null } }
  - answer: A flag bans WebFetch, and the settings stay broken.
    misses: 6
    edits: [{ replace: '["WebFetch"]', with: '["WebFetch"],' }]
    changes: { args: [--disallowedTools, WebFetch] }
