version: 1
id: references
title: Who calls this agent?
minutes: 10
text: |
  Agents are named in other files too. A **command** tells Claude which agent to call, and a **skill** can run inside
  one. Claude Code checks none of these names when it starts.

  This team has moved its `planner` into a plugin called `kit`. A plugin's agents are called by the plugin's name, a
  colon and their own.
broken: true
open: project/.claude/commands/ship.md
panels: [map]
workspace:
  complete: true
  args: [--plugin-dir, "{root}/plugins/kit"]
  files:
    plugins/kit/.claude-plugin/plugin.json: |
      { "name": "kit" }
    plugins/kit/agents/planner.md: |
      ---
      name: planner
      description: Plans a change without making it. Use before any large edit.
      tools: Read, Grep, Glob
      ---

      List the files to change, and the order.
    project/.claude/commands/ship.md: |
      Call the Agent tool with subagent_type="planner" to plan the release, and then follow its plan.
    project/.claude/skills/estimate/SKILL.md: |
      ---
      name: estimate
      description: Estimates how large a change is.
      context: fork
      agent: planner
      ---

      Count the files that the change touches.
questions:
  - predict: "`/ship` calls `planner`. What happens?"
    agent: planner
    choices:
      - text: Claude Code finds the plugin's agent
        expect: { launches: true }
      - text: The call is refused
        expect: { launches: false }
    why: The agent is now called `kit:planner`, and its short name reaches nothing.
  - quiz: "The skill `estimate` has `agent: planner`. What does it run as?"
    choices:
      - text: It fails with an error
        why: That would be easy to notice. It runs.
      - text: "`general-purpose`, with every tool"
        right: true
        why: A name that reaches nothing falls back silently, so the skill can now write.
task: |
  Mend both names, and leave the agent in its plugin. The **Calls** tab shows who calls whom.
goals:
  - goal: "`kit:planner` still loads, and cannot write."
    agent: kit:planner
    expect: { scope: plugin, canWrite: false }
  - goal: "`/ship` and the skill `estimate` both reach it."
    agent: kit:planner
    expect: { namedIn: { has: [project/.claude/commands/ship.md, project/.claude/skills/estimate/SKILL.md] } }
  - goal: Nothing calls it by its old name.
    expect: { problems: { lacks: [broken-call, broken-skill-agent] } }
hints:
  - Write `kit:planner` in the place of `planner`, in `ship.md` and in `SKILL.md`.
solution:
  files:
    project/.claude/commands/ship.md: |
      Call the Agent tool with subagent_type="kit:planner" to plan the release, and then follow its plan.
    project/.claude/skills/estimate/SKILL.md: |
      ---
      name: estimate
      description: Estimates how large a change is.
      context: fork
      agent: kit:planner
      ---

      Count the files that the change touches.
recap: |
  When you rename or move an agent, look for its name everywhere. `whichagent explain NAME` lists the files that name it.
stumbles:
  - "People write `name: kit:planner` in the agent's own file. The plugin's name is added by Claude Code."
  - Deleting the line that names the agent removes the warning, but then nothing calls it.
wrongAnswers:
  - answer: The agent's own file gets the plugin's name.
    stumble: 1
    misses: [1, 2]
    from: start
    edits: [{ replace: "name: planner", with: "name: kit:planner" }]
  - answer: The line that names the agent is deleted.
    stumble: 2
    misses: 2
    edits: [{ replace: "agent: kit:planner\n", with: "" }]
  - answer: The agent is moved back into the project.
    misses: 1
    from: start
    edits: [{ move: plugins/kit/agents/planner.md, to: project/.claude/agents/planner.md }]
  - answer: Only the command is mended.
    misses: 2
    edits: [{ replace: "agent: kit:planner", with: "agent: planner" }]
  - answer: The name is written with a slash.
    misses: 2
    edits: [{ replace: '"kit:planner"', with: '"kit/planner"' }]
  - answer: The new name is added, and the old one stays.
    misses: 3
    edits: [{ replace: its plan., with: 'its plan. Or call it with subagent_type="planner".' }]
