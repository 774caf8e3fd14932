"""Plays a model that delegates each call of the case in turn, and keeps every request."""

import json
import random
import re
import threading
import time
from collections import Counter

from recorder.cases import BUILT_IN, Json

MAIN_PROMPT = "MAINPROMPT"
BATCH = 8
DONE = [{"type": "text", "text": "done"}]
REMARK = [{"type": "text", "text": "Let me see."}]
PARAMETERS = {
    "agent": "subagent_type",
    "model": "model",
    "effort": "effort",
    "background": "run_in_background",
    "isolation": "isolation",
    "name": "name",
}


class Model:
    """A call is known by its tag: `3` is the fourth call, and `3_0` the call nested in it."""

    def __init__(
        self, calls: list[Json] | None, *, interactive: bool, lifelike: bool = False
    ) -> None:
        """A `lifelike` model says something before it uses a tool, and varies its tokens."""
        self.requests: list[Json] = []
        self.calls = calls
        self.tags: dict[str, str] = {}
        """The tag of the call that each running agent answers, by the agent's id."""
        self.last_heard = time.monotonic()
        self._interactive = interactive
        self.lifelike = lifelike
        self._resumed: set[str] = set()
        self._calls_known = threading.Event()
        self._issued: set[str] = set()
        self._refused: set[str] = set()
        self._may_delegate = True
        """Not in `auto` mode, where Claude Code would refuse each call after many requests."""
        self._main_is_done = False
        self._turns: Counter[str] = Counter()
        self._lock = threading.Lock()
        if interactive:
            self._calls_known.set()

    def offer(self, agents: list[str], mode: str | None) -> None:
        """A case without calls launches each custom agent once, in the foreground."""
        self._may_delegate = mode != "auto"
        if self.calls is None:
            self.calls = [{"agent": a, "background": False} for a in agents if a not in BUILT_IN]
        self._calls_known.set()

    def answer(self, body: Json, agent_id: str | None) -> Json:
        """The `content` and the `usage` of the reply to one request."""
        main = not self._interactive or bool(body.get("tools"))
        tools = [{"name": tool["name"]} for tool in body.get("tools", [])]
        text = json.dumps(body["messages"])
        with self._lock:
            self.last_heard = time.monotonic()
            request = {"agent_id": agent_id, "main": main, "body": {**body, "tools": tools}}
            self.requests.append(request)
            self._refused.update(failed_calls(body))
            if agent_id is not None:
                blocks = self._as_subagent(agent_id, text)
            else:
                blocks = self._as_main() if main and MAIN_PROMPT in text else DONE
            if not self.lifelike:
                return {"content": blocks, "usage": {"input_tokens": 1, "output_tokens": 1}}
            reply = {"content": [*REMARK, *blocks], "usage": varied_usage(len(self.requests))}
            request["reply"] = reply
            return reply

    def is_settled(self, stops: list[Json]) -> bool:
        """Whether every call was refused or ran to its end, given what the stop hook was told."""
        with self._lock:
            ended = {tag for agent_id, tag in self.tags.items() if stop_of(agent_id, stops)}
            return self._main_is_done and self._issued <= ended | self._refused

    def _as_main(self) -> list[Json]:
        self._calls_known.wait(60)
        if not self._may_delegate:
            return DONE
        calls = ((str(index), call) for index, call in enumerate(self.calls or []))
        # Teammates that start together contend for a lock on the team's file, and some fail.
        size = 1 if any("name" in call for call in self.calls or []) else BATCH
        batch = [(tag, call) for tag, call in calls if tag not in self._issued][:size]
        blocks = [self._delegate(tag, call) for tag, call in batch] or self._resumptions()
        self._main_is_done = not blocks
        return blocks or DONE

    def _resumptions(self) -> list[Json]:
        """A further message to each agent whose call has `resume`."""
        calls = {str(index): call for index, call in enumerate(self.calls or [])}
        wanted = {agent for agent, tag in self.tags.items() if calls.get(tag, {}).get("resume")}
        waiting, self._resumed = sorted(wanted - self._resumed), wanted
        message = {"summary": "more", "message": "Go on."}
        return [
            tool_use(f"r{self.tags[to]}", "SendMessage", {"to": to, **message}) for to in waiting
        ]

    def _as_subagent(self, agent_id: str, text: str) -> list[Json]:
        tags = re.findall(r"PROBE<([\d_]+)>", text)
        if not tags or self.calls is None:
            return DONE
        tag = self.tags.setdefault(agent_id, tags[-1])
        index, *nesting = tag.split("_")
        call = self.calls[int(index)]
        for _ in nesting:
            call = call["then"]
        turn = self._turns[tag]
        self._turns[tag] += 1
        uses = call.get("uses", [])
        if turn < len(uses):
            return [tool_use(use_tag(tag, turn), uses[turn]["tool"], uses[turn]["input"])]
        if turn < call.get("loop", 0):
            return [tool_use(f"l{tag}_{turn}", "Read", {"file_path": "/case/missing.txt"})]
        if "then" in call and tag + "_0" not in self._issued:
            return [self._delegate(tag + "_0", call["then"])]
        return DONE

    def _delegate(self, tag: str, call: Json) -> Json:
        self._issued.add(tag)
        given = {theirs: call[ours] for ours, theirs in PARAMETERS.items() if ours in call}
        return tool_use(tag, "Agent", {"description": "probe", "prompt": f"PROBE<{tag}>", **given})


def varied_usage(seed: int) -> Json:
    """Small enough that no conversation is compacted."""
    dice = random.Random(seed)
    return {
        "input_tokens": dice.randint(2, 300),
        "output_tokens": dice.randint(20, 2000),
        "cache_read_input_tokens": dice.randint(0, 30000),
        "cache_creation_input_tokens": dice.randint(0, 8000),
    }


def teammate_name(agent_id: str) -> str | None:
    """A teammate signs its requests `name@team`."""
    return agent_id.rpartition("@")[0] or None


def stop_of(agent_id: str, stops: list[Json]) -> Json:
    """What the stop hook was told of an agent. It knows a teammate by name alone."""
    name = teammate_name(agent_id)
    key, value = ("agent_type", name) if name else ("agent_id", agent_id)
    return next((stop for stop in stops if stop.get(key) == value), {})


def use_tag(tag: str, index: int) -> str:
    """The tag of one of the `uses` of the call `tag`."""
    return f"u{tag}_{index}"


def tool_use(tag: str, tool: str, given: Json) -> Json:
    return {"type": "tool_use", "id": f"toolu_{tag}", "name": tool, "input": given}


def failed_calls(body: Json) -> set[str]:
    return {
        part["tool_use_id"].removeprefix("toolu_")
        for message in body["messages"]
        if isinstance(message["content"], list)
        for part in message["content"]
        if part.get("is_error")
    }
