import unittest

from recorder import digest
from recorder.inside.model import MAIN_PROMPT, Model

LISTING = f"{digest.ROSTER_START}:\n- Plan: Built in (Tools: Read)\n- a: One\nTwo (Tools: *)"
CASE = {"files": {"project/.claude/agents/a.md": "One\nTwo"}}


def request(content, tools, system=""):
    return {
        "model": "m",
        "system": [{"text": system}],
        "tools": [{"name": name} for name in tools],
        "messages": [{"content": content}],
    }


def raw_run(model, stops=()):
    init = {"subtype": "init", "agents": ["Plan", "a"], "permissionMode": "default"}
    return {**vars(model), "events": [init], "stops": list(stops)}


class Digest(unittest.TestCase):
    """Plays Claude Code's side against the stand-in model, and digests what that kept."""

    def setUp(self):
        self.model = Model([{"agent": "a"}], interactive=False)
        self.opening = [{"text": LISTING + digest.ROSTER_END}, {"text": MAIN_PROMPT}]
        [self.call] = self.model.answer(request(self.opening, ["Agent"]), None)

    def hand_back(self, text):
        result = {"tool_use_id": self.call["id"], "content": text, "is_error": True}
        self.model.answer(request([*self.opening, result], ["Agent"]), None)

    def test_a_launch_shows_the_agents_own_request(self):
        self.model.answer(request(self.call["input"]["prompt"], ["Read", "Bash"], "Mine"), "id1")
        stop = {"agent_id": "id1", "agent_type": "a", "permission_mode": "plan"}
        expected = digest.digest(CASE, raw_run(self.model, [stop]))
        self.assertEqual(expected["agents"], {"Plan": None, "a": "One\nTwo"})
        [launch] = expected["launches"]
        seen = (launch["prompt"], launch["tools"], launch["permissionMode"])
        self.assertEqual(seen, ("Mine", ["Bash", "Read"], "plan"))

    def test_a_refusal_is_named_and_settles_the_session(self):
        self.assertFalse(self.model.is_settled(set()))
        self.hand_back("denied")
        self.assertTrue(self.model.is_settled(set()))
        launches = digest.digest(CASE, raw_run(self.model))["launches"]
        self.assertEqual(launches, [{"refused": "denied"}])

    def test_an_unknown_refusal_is_never_recorded(self):
        self.hand_back("something new")
        with self.assertRaises(digest.UnobservableError):
            digest.digest(CASE, raw_run(self.model))
