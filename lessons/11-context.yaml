version: 1
id: context
title: What a subagent knows
minutes: 12
text: |
  A subagent starts with its prompt, its task, the `CLAUDE.md` files and the git status. Three fields add to that:

  - `skills` puts the named skills in its context.
  - `memory` (`user`, `project` or `local`) gives it notes that outlast the session.
  - `isolation: worktree` gives it a copy of the repository to edit.

  With the Agent tool it can call subagents of its own. Each starts afresh.
panel: context
panels: [effective, context]
workspace:
  complete: true
  files:
    project/.claude/agents/api-builder.md: |
      ---
      name: api-builder
      description: Adds an endpoint. Use when the API needs a new route.
      tools: Read, Edit, Write, Bash, Agent
      ---

      Add the endpoint and its tests, by the team's conventions.
    project/.claude/skills/api-conventions/SKILL.md: |
      ---
      name: api-conventions
      description: How this team designs endpoints.
      ---

      Name resources in the plural. Page every list. Return errors as JSON with a code.
    project/CLAUDE.md: |
      Run the tests before you finish.
questions:
  - predict: Ten minutes ago you told Claude "use version 2 of the API". Does `api-builder` see that message?
    agent: api-builder
    choices:
      - text: "Yes"
        expect: { history: true }
      - text: "No"
        expect: { history: false }
    why: It knows only what Claude puts in the task. What every agent must know belongs in `CLAUDE.md`.
  - predict: Would a fork see it?
    agent: fork
    choices:
      - text: "Yes"
        expect: { history: true }
      - text: "No"
        expect: { history: false }
    why: A fork has the conversation's history, prompt, tools and model. `/subtask` starts one.
  - quiz: You are on a feature branch. What does an agent's worktree start from?
    choices:
      - text: Your branch, as it is now
        why: Many expect that, and then the agent cannot find their latest work.
      - text: The default branch
        right: true
        why: It branches from there, not from HEAD, and is removed if nothing changed.
task: |
  Equip `api-builder`, and watch its context in the **Effective** tab.
goals:
  - goal: It starts with the `api-conventions` skill.
    agent: api-builder
    expect: { skills: { has: api-conventions } }
  - goal: It keeps notes between sessions.
    agent: api-builder
    expect: { memory: true }
  - goal: It writes its code in a worktree.
    agent: api-builder
    expect: { worktree: true, canWrite: true }
  - goal: It cannot hand the work on to a child, which would not have the skill.
    agent: api-builder
    expect: { canDelegate: false }
hints:
  - "A skill in the project is not preloaded until the agent names it: `skills: api-conventions`."
  - "Add `memory: project` and `isolation: worktree`."
  - Remove `Agent` from `tools`.
solution:
  files:
    project/.claude/agents/api-builder.md: |
      ---
      name: api-builder
      description: Adds an endpoint. Use when the API needs a new route.
      tools: Read, Edit, Write, Bash
      skills: api-conventions
      memory: project
      isolation: worktree
      ---

      Add the endpoint and its tests, by the team's conventions.
recap: |
  If a subagent seems to have forgotten something, it was probably never told.
stumbles:
  - "`memory: true` is dropped. The value names where the notes live."
  - People expect the project's skills to be in every agent's context already.
wrongAnswers:
  - answer: "`memory` is set to `true`."
    stumble: 1
    misses: 2
    edits: [{ replace: "memory: project", with: "memory: true" }]
  - answer: The skill is left to be found.
    stumble: 2
    misses: 1
    edits: [{ replace: "skills: api-conventions\n", with: "" }]
  - answer: The agent gets the Skill tool in its place.
    stumble: 2
    misses: 1
    edits: [{ replace: "Bash\nskills: api-conventions", with: "Bash, Skill" }]
  - answer: The field is called `skill`.
    misses: 1
    edits: [{ replace: "skills:", with: "skill:" }]
  - answer: The skill is named by its path.
    misses: 1
    edits: [{ replace: "skills: api-conventions", with: "skills: .claude/skills/api-conventions/SKILL.md" }]
  - answer: "`isolation` is set to `true`."
    misses: 3
    edits: [{ replace: "isolation: worktree", with: "isolation: true" }]
  - answer: The field is called `worktree`.
    misses: 3
    edits: [{ replace: "isolation: worktree", with: "worktree: true" }]
  - answer: The whole `tools` line is deleted, to be rid of Agent.
    misses: 4
    edits: [{ replace: "tools: Read, Edit, Write, Bash\n", with: "" }]
