"""Boils a raw run down to the facts that a case expects. Claude Code's wording is never kept."""

import json
import re
from collections.abc import Iterator

from recorder.cases import BUILT_IN, Json, RecorderError
from recorder.inside.model import MAIN_PROMPT, stop_of, teammate_name, use_tag
from recorder.inside.session import DECLINED
from recorder.sandbox import ROOT

ROSTER_START = "Available agent types"
ROSTER_END = "\n\nWhen you launch multiple"
PROMPT_ENDS = (
    "# Persistent Agent Memory",
    "Messages from the agent that launched you",
    "Notes:\n- Agent threads",
)
"""What Claude Code appends to a prompt starts with one of these, depending on the release."""
TEAMMATE_PROMPT_START = "# Custom Agent Instructions\n"
WORKTREE = re.compile(r"This is a git worktree|^Working directory: \S*/\.claude/worktrees/", re.M)
GIT_STATUS = re.compile(r"^# gitStatus|^gitStatus: This is the git status", re.M)
PLACEHOLDER_SIGN = "agent was not loaded"
FORK_MODE = "bubble"
"""What a hook is told in and below a fork, whose prompts go to its caller. It is no mode."""
NO_SUCH_TOOL = "No such tool"
DENIAL = re.compile(
    r"has been denied|denied by your|blocked by permission rules|deny rule(?! is configured)"
    r"|[Pp]lan mode|Agent type '[^']*' not found|cannot be used with Skill tool"
    r"|disabled for model invocation"
)
"""How Claude Code refuses a use. A command's own "Permission denied" is none of these."""
QUESTION = re.compile(
    r"requires? (manual |explicit )?approval|requested permissions|was blocked|needs approval"
    r"|Shell command permission check failed"
    r'|setting blocks \w+ outside|"Contains |IMPORTANT: You \*may\*'
)
"""How it words a question that nobody can answer. Older releases send no event for one."""
REFUSALS = {
    "zero tools": "no-tools",
    "not found": "unknown-agent",
    "is required": "unknown-agent",
    "Shell command permission check failed": "skill-command",
    "denied": "denied",
    NO_SUCH_TOOL: "no-agent-tool",
    "nesting": "no-agent-tool",
    "InputValidationError": "bad-call",
    "mbiguous": "ambiguous",
    "not in a git repository": "no-repository",
    "inside a forked": "nested-fork",
    "cannot spawn other teammates": "nested-teammate",
    "cannot spawn background agents": "background-child",
}


class UnobservableError(RecorderError):
    """The run does not show what Claude Code would do for a real user."""


def digest(case: Json, raw: Json) -> Json:
    """The case's `expected`."""
    main = main_request(raw)
    if main is None and raw["requests"]:
        raise UnobservableError("a terminal's main conversation is known only by its having tools")
    if main is None:
        return {"starts": False}
    init = init_event(raw)
    listing = roster_text(main)
    names = init["agents"] if init else re.findall(r"^- (\S+): ", listing, re.MULTILINE)
    session = {"model": main["model"], "effort": effort(main)}
    if mode := start_mode(raw):
        session["permissionMode"] = mode
    if mode == "auto" and raw["calls"]:
        raise UnobservableError("in `auto` mode a check on Anthropic's servers gates each call")
    return {
        "starts": True,
        "session": {**session, "tools": tools(main)},
        "agents": {
            name: text if is_custom(case, name, text) else None
            for name, text in sorted(roster(names, listing).items())
        },
        "launches": [launch(case, raw, str(i), call) for i, call in enumerate(raw["calls"])],
    }


def init_event(raw: Json) -> Json | None:
    """How a `-p` session describes itself. A terminal session has no such event."""
    return next((event for event in raw["events"] if event.get("subtype") == "init"), None)


def start_mode(raw: Json) -> str | None:
    init = init_event(raw)
    mode: str | None = init["permissionMode"] if init else raw["mode"]
    return mode


def outran_servers(raw: Json) -> bool:
    """On a busy machine, the session may start before its MCP servers have connected."""
    main = main_request(raw)
    return main is not None and "WaitForMcpServers" in tools(main)


def main_request(raw: Json) -> Json | None:
    bodies = (q["body"] for q in raw["requests"] if q["agent_id"] is None and q["main"])
    return next((body for body in bodies if MAIN_PROMPT in json.dumps(body["messages"])), None)


def parts(body: Json) -> Iterator[Json]:
    for message in body["messages"]:
        content = message["content"]
        yield from content if isinstance(content, list) else [{"text": content}]


def texts(body: Json) -> list[str]:
    return [part["text"] for part in parts(body) if "text" in part]


def effort(body: Json) -> object:
    return body.get("output_config", {}).get("effort")


def tools(body: Json) -> list[str]:
    return sorted(tool["name"] for tool in body["tools"])


def roster_text(body: Json) -> str:
    text = next((text for text in texts(body) if ROSTER_START in text), "")
    return text.partition(ROSTER_START)[2].partition(ROSTER_END)[0]


def roster(names: list[str], listing: str) -> dict[str, str]:
    """Name to description, for those of `names` that the main conversation is told of."""
    starts = sorted((listing.find(f"\n- {n}: "), n) for n in names if f"\n- {n}: " in listing)
    ends = [start for start, _ in starts[1:]] + [len(listing)]
    return {
        name: listing[start + len(f"\n- {name}: ") : end].rsplit(" (Tools: ", 1)[0]
        for (start, name), end in zip(starts, ends, strict=False)
    }


def is_custom(case: Json, name: str, description: str) -> bool:
    """A built-in's name is custom when the case itself holds the description."""
    sources = (*case["files"].values(), *case.get("args", []))
    start = letters(description)[:30]
    return name not in BUILT_IN or any(start in letters(str(source)) for source in sources)


def letters(text: str) -> str:
    """Letters and digits alone, so that a parsed description can be found in its file."""
    return re.sub(r"\\+n|\W", "", text)


def launch(case: Json, raw: Json, tag: str, call: Json) -> Json:
    agent_id = next((agent_id for agent_id, own in raw["tags"].items() if own == tag), None)
    if agent_id is None:
        return {"refused": refusal(raw, tag)}
    bodies = [request["body"] for request in raw["requests"] if request["agent_id"] == agent_id]
    starts = (event for event in raw["events"] if event.get("subtype") == "task_started")
    start: Json = next((event for event in starts if event["task_id"] == agent_id), {})
    stop = stop_of(agent_id, raw["stops"])
    agent = start.get("subagent_type", stop.get("agent_type"))
    if teammate_name(agent_id):
        agent = teammate_type(raw, agent_id)
    if agent is None:
        raise UnobservableError(f"call {tag} ran, but nothing tells as which agent")
    is_fork = agent == "fork" and "\n- fork: " not in roster_text(main_request(raw) or bodies[0])
    facts = {
        "agent": agent,
        "prompt": None if is_fork else own_prompt(case, agent, bodies[0]),
        "model": bodies[0]["model"],
        "effort": effort(bodies[0]),
        "background": start.get("is_backgrounded", "Async agent" in tool_result(raw, tag)),
        "tools": tools(bodies[0]),
        **context(bodies[0]),
    }
    if teammate_name(agent_id):
        facts |= teammate_facts(bodies[0])
    if is_fork:
        facts["memory"] = None  # Its prompt is its caller's, and so is any folder named there.
    if not is_fork and stop.get("permission_mode", FORK_MODE) != FORK_MODE:
        facts["permissionMode"] = stop["permission_mode"]
    if call.get("loop"):
        facts["maxTurns"] = len(bodies) if len(bodies) <= call["loop"] else None
    if "uses" in call:
        tags = (use_tag(tag, index) for index in range(len(call["uses"])))
        facts["uses"] = [use_outcome(raw, bodies, use) for use in tags]
    if "then" in call:
        facts["then"] = launch(case, raw, tag + "_0", call["then"])
    return facts


def use_outcome(raw: Json, bodies: list[Json], tag: str) -> str:
    """What became of one use of a tool, given the requests of the agent that made it."""
    use_id = f"toolu_{tag}"
    results = (part for body in bodies for part in parts(body))
    result = next((part for part in results if part.get("tool_use_id") == use_id), None)
    if result is None:
        raise UnobservableError(f"the agent stopped before it saw the result of use {tag}")
    said = json.dumps(result).partition("<system-reminder>")[0] if result.get("is_error") else ""
    events = (event for event in raw["events"] if event.get("subtype") == "permission_denied")
    denial = next((event for event in events if event.get("tool_use_id") == use_id), None)
    if NO_SUCH_TOOL in said:
        return "no-tool"
    if DECLINED in said:
        return "asks"
    if denial and denial.get("decision_reason_type") == "asyncAgent":
        return "asks"  # A background agent's question is turned into a refusal.
    if denial is None and QUESTION.search(said) and "don't ask" not in said:
        return "asks"
    if DENIAL.search(said):
        return "denied"
    return "asks" if denial else "runs"


def own_prompt(case: Json, agent: str, body: Json) -> str | None:
    """The agent's prompt without what Claude Code appends; None if it is Claude Code's own."""
    prompt = before_appendix(body["system"][-1]["text"])
    written = any(prompt[:80] in str(file).replace("\r", "") for file in case["files"].values())
    if agent in BUILT_IN and len(prompt) > 300 and not written:
        return None
    if PLACEHOLDER_SIGN in prompt and not written:
        return None
    return prompt.replace(ROOT, "{root}/")


def teammate_type(raw: Json, agent_id: str) -> str | None:
    """A teammate that was given no type counts as the agent that such a call otherwise gets."""
    members = (member for member in raw["members"] if member["agentId"] == agent_id)
    return next((member.get("agentType", "general-purpose") for member in members), None)


def teammate_facts(body: Json) -> Json:
    """A teammate has the main conversation's system prompt. Only what is added to it counts."""
    _, heading, added = body["system"][-1]["text"].partition(TEAMMATE_PROMPT_START)
    return {
        "teammate": True,
        "background": True,
        "prompt": before_appendix(added).replace(ROOT, "{root}/") if heading else None,
        "memory": memory_folder(added),
    }


def before_appendix(text: str) -> str:
    end = min((text.rfind(sign) for sign in PROMPT_ENDS if sign in text), default=len(text))
    return text[:end].removesuffix("\n\n")


def context(body: Json) -> Json:
    told, system = "\n".join(texts(body)), body["system"][-1]
    instructions = re.findall(r"^Contents of /(?:case/)?(\S+) \(", told, re.MULTILINE)
    # Older releases describe the surroundings in the system prompt, newer ones in a message.
    surroundings = system["text"] + "\n" + told
    return {
        "worktree": bool(WORKTREE.search(surroundings)),
        "gitStatus": bool(GIT_STATUS.search(surroundings)),
        "instructions": [path.replace("etc/claude-code/", "managed/") for path in instructions],
        "skills": re.findall(r"<command-name>([^<]*)</command-name>\n<skill-format>", told),
        "memory": memory_folder(system["text"]),
        "cacheTtl": system.get("cache_control", {}).get("ttl", "5m"),
    }


def memory_folder(prompt: str) -> str | None:
    found = re.search(r"file-based memory system at `/case/([^`]*)`", prompt)
    return re.sub(r"\.claude/worktrees/[^/]+/", "", found[1]).rstrip("/") if found else None


def tool_result(raw: Json, tag: str) -> str:
    """What the caller was handed back, as JSON. A fork's history holds only a placeholder."""
    caller = tag.rpartition("_")[0] or None
    bodies = (q["body"] for q in raw["requests"] if raw["tags"].get(q["agent_id"]) == caller)
    every = (part for body in bodies for part in parts(body))
    return json.dumps(next((p for p in every if p.get("tool_use_id") == f"toolu_{tag}"), None))


def refusal(raw: Json, tag: str) -> str:
    summaries = [e.get("summary") for e in raw["events"] if e.get("tool_use_id") == f"toolu_{tag}"]
    # Notices of other calls may be appended to this one's result.
    result = tool_result(raw, tag).partition("<system-reminder>")[0]
    said = json.dumps(summaries + notifications(raw, tag)) + result
    for sign, reason in REFUSALS.items():
        if sign in said:
            return reason
    raise UnobservableError(f"call {tag} did not run, for a reason that we cannot name: {said}")


def notifications(raw: Json, tag: str) -> list[str]:
    """How a background call ended, which a terminal session tells only the model."""
    told = "".join(text for request in raw["requests"] for text in texts(request["body"]))
    return re.findall(rf"<tool-use-id>toolu_{tag}<.*?<summary>(.*?)</summary>", told, re.DOTALL)[:1]
