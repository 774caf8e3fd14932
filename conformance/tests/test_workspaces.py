import tempfile
import unittest
from pathlib import Path

from recorder import cases, generate, sandbox
from recorder.cases import RecorderError

CORPUS = ["---\nname: real\ndescription: Real\n---\nBody\n"]


class Generate(unittest.TestCase):
    def test_a_seed_gives_one_workspace_and_seeds_give_every_kind(self):
        made = [generate.workspace(seed, CORPUS) for seed in range(40)]
        self.assertEqual(made, [generate.workspace(seed, CORPUS) for seed in range(40)])
        kinds = {case["id"].split("-")[0] for case in made}
        self.assertEqual(kinds, {"mutated", "reading", "setup"})


class LayOut(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())) / "case"

    def test_bytes_arrive_intact_and_the_root_is_filled_in(self):
        files = {"project/a": {"base64": "//4NCg=="}, "project/b": "{root}/x\r\n"}
        sandbox.lay_out({"files": files}, self.root)
        self.assertEqual((self.root / "project/a").read_bytes(), b"\xff\xfe\r\n")
        self.assertEqual((self.root / "project/b").read_bytes(), b"/case/x\r\n")
        self.assertTrue((self.root / "project/.git").is_dir())

    def test_a_project_may_lie_outside_git(self):
        sandbox.lay_out({"files": {}, "git": False}, self.root)
        self.assertEqual(list((self.root / "project").iterdir()), [])

    def test_no_path_leaves_the_workspace(self):
        with self.assertRaisesRegex(RecorderError, "leaves the workspace"):
            sandbox.lay_out({"files": {"../outside": ""}, "git": False}, self.root)


class Parse(unittest.TestCase):
    def test_a_bad_line_is_named(self):
        with self.assertRaisesRegex(RecorderError, "stdin:3: not JSON"):
            cases.parse(["{}", "", "{"], "stdin")
