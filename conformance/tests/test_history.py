import json
import unittest
from pathlib import Path

from recorder import bisect, history, install, pack, survey
from recorder.archive import Entry

LATEST = install.recorded_version()


def outcome(model="m", agents=None, launches=()):
    session = {"model": model}
    return {"starts": True, "session": session, "agents": agents or {}, "launches": list(launches)}


class Histories(unittest.TestCase):
    def test_each_outcome_comes_back_from_the_stored_case(self):
        outcomes = {
            "1.0.9": {"starts": False},
            "1.0.10": outcome("old", {"a/b~": "x"}, [{"refused": "denied"}]),
            "1.0.11": outcome("old", {"a/b~": "x"}, [{"refused": "denied"}]),
            "1.0.12": outcome("new", {}, [{"agent": "a", "effort": None}]),
            LATEST: outcome("new", {"c": None}, [{"agent": "a", "effort": "low", "more": 1}]),
        }
        case = json.loads(json.dumps(history.stored({"id": "x"}, outcomes, LATEST)))
        runs = [run["recorded"] for run in case["earlier"]]
        self.assertEqual(runs, [["1.0.9"], ["1.0.10", "1.0.11"], ["1.0.12"]])
        self.assertEqual(history.of(case), outcomes)

    def test_a_case_that_missed_the_latest_release_names_its_own(self):
        case = history.stored({"id": "x"}, {"1.0.1": outcome()}, LATEST)
        self.assertEqual(case["claudeCode"], "1.0.1")
        self.assertEqual(list(history.of(case)), ["1.0.1"])


class Bisecting(unittest.TestCase):
    def test_one_case_finds_a_change_that_two_show(self):
        releases = [f"1.0.{number}" for number in range(32)]

        def real(release):
            return outcome("old" if install.order(release) < (1, 0, 21) else "new")

        ends = {release: real(release) for release in (releases[0], releases[-1])}
        short = Entry(Path("short"), {"id": "short"}, dict.fromkeys(releases, outcome()))
        entries = [Entry(Path("file"), {"id": name}, dict(ends)) for name in "ab"]
        runs = 0
        for release in bisect.walk(releases, lambda _: False):
            for entry in bisect.witnesses(entries, short, release):
                entry.history[release] = real(release)
                runs += 1
        found = [(old, new) for old, new, _, _ in bisect.boundaries(entries[:1], short)]
        self.assertEqual(found, [("1.0.20", "1.0.21")])
        self.assertEqual(runs, 5)


class Packing(unittest.TestCase):
    def case(self, *lines):
        files = survey.agent_file("worker", *lines)
        return {"files": files, "calls": [{"agent": "worker"}]}

    def test_each_case_gets_its_own_result_back(self):
        [members] = pack.packs([self.case("model: haiku"), self.case("tools: 5")])
        first, second = (call["agent"] for call in pack.joined(members)["calls"])
        self.assertNotEqual(first, second)
        launches = [{"agent": first}, {"refused": "unknown-agent"}]
        together = outcome("m", {"Plan": None, first: "d"}, launches)
        apart = [
            outcome("m", {"Plan": None, "worker": "d"}, [{"agent": "worker"}]),
            outcome("m", {"Plan": None}, [{"refused": "unknown-agent"}]),
        ]
        self.assertEqual(pack.separated(members, together), apart)
        self.assertEqual(pack.separated(members, outcome("m", {"stray": "d"}, launches)), [])

    def test_a_case_that_renaming_or_company_could_change_stays_alone(self):
        self.assertIsNone(pack.shareable_name(self.case("skills: worker")))
        self.assertIsNone(pack.shareable_name(self.case("mcpServers: [db]")))
        self.assertIsNone(pack.shareable_name({**self.case(), "args": ["--bare"]}))
