import unittest

from recorder.shrink import shrink


class Shrink(unittest.TestCase):
    def test_keeps_only_what_the_failure_needs(self):
        case = {
            "files": {
                "a.md": "---\nname: a\nmodel: haiku\neffort: low\nbody",
                "b.md": "other",
                "settings.json": '{"model": "opus", "theme": "dark"}',
            },
            "args": ["--effort", "low", "--add-dir", "x", "y"],
            "env": {"A": "1"},
            "cwd": "project/svc",
            "calls": [{"agent": "b"}, {"agent": "a"}, {"agent": "c"}],
        }

        def fails(candidate):
            text = str(candidate)
            return all(sign in text for sign in ("haiku", "opus", "--add-dir", "'agent': 'a'"))

        small = {
            "files": {"a.md": "---\nmodel: haiku\nbody", "settings.json": '{"model": "opus"}'},
            "args": ["--add-dir", "x", "y"],
            "env": {},
            "calls": [{"agent": "a"}],
        }
        self.assertEqual(shrink(case, fails), small)
