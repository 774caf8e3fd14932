version: 1
id: typo
title: The typo that granted every tool
minutes: 10
track: true
text: |
  A file that loads may still not do what it says. Claude Code matches the names of fields and tools exactly, capitals
  included, and passes over any that it does not know.

  These two agents load without a word of complaint. Each has one slip. Read both files, then predict.
broken: true
panels: [effective]
workspace:
  complete: true
  files:
    project/.claude/agents/auditor.md: |
      ---
      name: auditor
      description: Looks for security flaws. Use before a release.
      allowed-tools: Read, Grep, Glob
      ---

      Report each flaw with its file and line. Change nothing.
    project/.claude/agents/researcher.md: |
      ---
      name: researcher
      description: Looks things up on the web. Use for questions about a library.
      tools: Read, WebFetch, Websearch
      ---

      Answer from the library's own documentation, and give the address.
questions:
  - predict: Which tools does `auditor` get?
    agent: auditor
    choices:
      - text: Read, Grep and Glob
        expect: { tools: { has: [Read, Grep, Glob], only: [Read, Grep, Glob] } }
      - text: None
        expect: { tools: { only: [] } }
      - text: All of them, with Bash and Write
        expect: { tools: { has: [Bash, Edit, Write] } }
    why: "`allowed-tools` is a field of skills. An agent ignores it, and an agent without `tools` gets every tool."
  - predict: Can `researcher` search the web?
    agent: researcher
    choices:
      - text: "Yes"
        expect: { tools: { has: WebSearch } }
      - text: No, it runs without that tool
        expect: { tools: { lacks: WebSearch } }
      - text: No, it does not launch at all
        expect: { launches: false }
    why: The tool is `WebSearch`, with a capital S. A name that matches nothing is dropped.
task: |
  Make both agents do what their authors meant. Type the change, or use the fix that is offered.
goals:
  - goal: "`auditor` has the three tools that it lists, and no other."
    agent: auditor
    expect: { tools: { has: [Read, Grep, Glob], only: [Read, Grep, Glob] } }
  - goal: "`researcher` can read, fetch a page and search the web, and cannot write."
    agent: researcher
    expect: { tools: { has: [Read, WebFetch, WebSearch] }, canWrite: false }
hints:
  - In an agent the field is called `tools`.
  - In `researcher.md`, write `WebSearch`.
solution:
  files:
    project/.claude/agents/auditor.md: |
      ---
      name: auditor
      description: Looks for security flaws. Use before a release.
      tools: Read, Grep, Glob
      ---

      Report each flaw with its file and line. Change nothing.
    project/.claude/agents/researcher.md: |
      ---
      name: researcher
      description: Looks things up on the web. Use for questions about a library.
      tools: Read, WebFetch, WebSearch
      ---

      Answer from the library's own documentation, and give the address.
recap: |
  A slip in a tool's name costs one tool. A slip in the field's name grants them all. "Change nothing" in a prompt
  is a request; only the tools are a limit.
stumbles:
  - "`allowedTools` and `Tools` fail in the same way as `allowed-tools`."
  - "`tools: read, grep`, in lower case, leaves no tool, and then every launch is refused."
wrongAnswers:
  - answer: The field is called `allowedTools`.
    stumble: 1
    misses: 1
    edits: [{ replace: "tools: Read, Grep, Glob", with: "allowedTools: Read, Grep, Glob" }]
  - answer: The field is called `Tools`.
    stumble: 1
    misses: 1
    edits: [{ replace: "tools: Read, Grep, Glob", with: "Tools: Read, Grep, Glob" }]
  - answer: All the tools are in lower case.
    stumble: 2
    misses: 1
    edits: [{ replace: "Read, Grep, Glob", with: "read, grep, glob" }]
  - answer: Two of the tools are in lower case.
    stumble: 2
    misses: 1
    edits: [{ replace: "Grep, Glob", with: "grep, glob" }]
  - answer: The line that has a warning is deleted.
    misses: 1
    edits: [{ replace: "tools: Read, Grep, Glob\n", with: "" }]
  - answer: The field is called `disallowedTools`.
    misses: 1
    edits: [{ replace: "tools: Read, Grep, Glob", with: "disallowedTools: Read, Grep, Glob" }]
  - answer: The tool that has a warning is deleted.
    misses: 2
    edits: [{ replace: ", WebSearch", with: "" }]
  - answer: The tool is written as two words.
    misses: 2
    edits: [{ replace: WebSearch, with: Web Search }]
  - answer: The slip moves to the other tool.
    misses: 2
    edits: [{ replace: WebFetch, with: Webfetch }]
  - answer: "`researcher`'s list is deleted, so that it gets WebSearch with all else."
    misses: 2
    edits: [{ replace: "tools: Read, WebFetch, WebSearch\n", with: "" }]
