import unittest

from recorder import score


def paths(expected, got):
    return [difference.path for difference in score.differences(expected, got)]


def lone_file(agents, launches):
    expected = {"starts": True, "agents": agents, "launches": launches}
    return {"files": {"project/.claude/agents/a.md": ""}, "expected": expected}


class Differences(unittest.TestCase):
    def test_a_prediction_may_say_more_except_in_agents(self):
        got = {"agents": {"a": "x", "b": "y"}, "diagnostics": []}
        self.assertEqual(paths({"agents": {"a": "x"}}, got), [".agents.b"])

    def test_launches_are_compared_one_by_one(self):
        expected = {"launches": [{"model": "a"}, {"model": "b"}]}
        got = {"launches": [{"model": "a", "effort": None}, {"model": "c"}]}
        self.assertEqual(paths(expected, got), [".launches[1].model"])
        self.assertEqual(paths(expected, {"launches": [{"model": "a"}]}), [".launches"])

    def test_a_digest_stands_for_its_text(self):
        self.assertEqual(paths({"sha256": score.sha256("long")}, "long"), [])
        self.assertEqual(paths({"sha256": score.sha256("long")}, "short"), [""])

    def test_one_is_not_true(self):
        self.assertEqual(paths({"starts": True}, {"starts": 1}), [".starts"])


class Verdicts(unittest.TestCase):
    def test_a_skipped_file_needs_an_error(self):
        case = lone_file({"Plan": None}, [])
        self.assertEqual(score.wrong_verdict(case, {}), "no error on a file that fails")
        self.assertIsNone(score.wrong_verdict(case, {"diagnostics": [{"severity": "error"}]}))

    def test_a_working_file_must_get_none(self):
        case = lone_file({"a": "x"}, [{"agent": "a"}])
        prediction = {"diagnostics": [{"severity": "error"}]}
        self.assertEqual(score.wrong_verdict(case, prediction), "an error on a file that works")
