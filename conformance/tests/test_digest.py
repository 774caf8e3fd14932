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
        self.model.offer([], "default")
        self.opening = [{"text": LISTING + digest.ROSTER_END}, {"text": MAIN_PROMPT}]
        [self.call] = self.model.answer(request(self.opening, ["Agent"]), None)["content"]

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
        self.assertFalse(self.model.is_settled([]))
        self.hand_back("denied")
        self.assertTrue(self.model.is_settled([]))
        launches = digest.digest(CASE, raw_run(self.model))["launches"]
        self.assertEqual(launches, [{"refused": "denied"}])

    def test_an_unknown_refusal_is_never_recorded(self):
        self.hand_back("something new")
        with self.assertRaises(digest.UnobservableError):
            digest.digest(CASE, raw_run(self.model))


class Teammates(unittest.TestCase):
    """A teammate's requests, its stop and the team's file each know it by something else."""

    def setUp(self):
        self.model = Model([{"agent": "a", "name": "mate"}, {"agent": "a"}], interactive=True)
        self.batch = self.model.answer(request([{"text": MAIN_PROMPT}], ["Agent"]), None)["content"]

    def launch(self, system):
        self.model.answer(request(self.batch[0]["input"]["prompt"], ["Read"], system), "mate@team")
        stop = {"agent_id": "id1", "agent_type": "mate", "permission_mode": "plan"}
        members = [{"agentId": "mate@team", "agentType": "a"}]
        raw = {**raw_run(self.model, [stop]), "members": members}
        return digest.launch(CASE, raw, "0", {})

    def test_named_calls_are_made_one_at_a_time(self):
        self.assertEqual([call["input"]["name"] for call in self.batch], ["mate"])

    def test_the_launch_names_the_definition_and_keeps_only_its_prompt(self):
        launch = self.launch(f"Not ours\n{digest.TEAMMATE_PROMPT_START}Mine")
        seen = [launch[key] for key in ("agent", "teammate", "prompt", "permissionMode")]
        self.assertEqual(seen, ["a", True, "Mine", "plan"])

    def test_the_memory_of_the_main_conversation_is_not_the_teammates(self):
        launch = self.launch("A file-based memory system at `/case/home/memory/`")
        self.assertEqual((launch["prompt"], launch["memory"]), (None, None))


class Uses(unittest.TestCase):
    def outcome(self, said, denial=None):
        use = {"tool": "Bash", "input": {"command": "ls"}}
        model = Model([{"agent": "a", "uses": [use]}], interactive=False)
        model.offer([], "default")
        [call] = model.answer(request([{"text": MAIN_PROMPT}], ["Agent"]), None)["content"]
        task = {"text": call["input"]["prompt"]}
        [made] = model.answer(request([task], ["Bash"]), "id1")["content"]
        self.assertEqual((made["name"], made["input"]), (use["tool"], use["input"]))
        result = {"tool_use_id": made["id"], "content": said, "is_error": True}
        model.answer(request([task, result], ["Bash"]), "id1")
        raw = raw_run(model, [{"agent_id": "id1", "agent_type": "a"}])
        if denial:
            event = {"subtype": "permission_denied", "decision_reason_type": denial}
            raw["events"].append({**event, "tool_use_id": made["id"]})
        [outcome] = digest.digest(CASE, raw)["launches"][0]["uses"]
        return outcome

    def test_each_outcome_is_told_apart(self):
        self.assertEqual(self.outcome("No such tool"), "no-tool")
        self.assertEqual(self.outcome("It has been denied", "asyncAgent"), "asks")
        self.assertEqual(self.outcome("It has been denied", "rule"), "denied")
        self.assertEqual(self.outcome("It needs approval", "other"), "asks")
        self.assertEqual(self.outcome(digest.DECLINED), "asks")
        self.assertEqual(self.outcome("A deny rule is configured, so it asks", "other"), "asks")

    def test_without_events_a_question_is_known_by_its_words(self):
        self.assertEqual(self.outcome("This command requires approval"), "asks")
        self.assertEqual(self.outcome("It has been denied. IMPORTANT: You *may*"), "asks")
        said = "It has been denied in don't ask mode. IMPORTANT: You *may*"
        self.assertEqual(self.outcome(said), "denied")

    def test_a_command_that_fails_has_run(self):
        self.assertEqual(self.outcome("ls: Permission denied"), "runs")
