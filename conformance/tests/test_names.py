import json
import tempfile
import unittest
from pathlib import Path

from recorder import catalogue, manual, shown
from recorder.cases import RecorderError


def table(*cells):
    return "\n| Name | About |\n| :- | :- |\n" + "".join(f"| {cell} | x |\n" for cell in cells)


def read(pages):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in pages.items():
            path = Path(folder, name)
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return manual.names(Path(folder))


class Manual(unittest.TestCase):
    def test_a_name_may_be_code_a_link_or_bare(self):
        for form in ("`{}`", "[`{}`](#here)", "{}"):
            page = table(form.format("availableModels"), form.format("paint.colour"))
            found = read({"settings-reference.md": page})
            self.assertEqual(found["settings"], {"availableModels", "paint.colour"})

    def test_an_index_may_be_split_by_topic(self):
        page = "".join(table(f"[`{key}`](/settings-reference#{key})") for key in ("one", "two"))
        self.assertEqual(read({"settings-reference.md": page})["settings"], {"one", "two"})

    def test_other_tables_of_the_page_are_left_out(self):
        page = table("`haiku`") + table("`name`", "`disallowedTools`") + table("`user`")
        self.assertEqual(read({"sub-agents.md": page})["fields"], {"name", "disallowedTools"})

    def test_a_flag_counts_in_each_spelling_and_without_its_argument(self):
        page = table("`--add-dir <path>`", "`--quiet`, `-q`", r"`--size <big\|small>`")
        found = read({"cli-reference.md": page})
        self.assertEqual(found["flags"], {"--add-dir", "--quiet", "-q", "--size"})

    def test_the_pages_on_plugins_add_up(self):
        found = read(
            {
                "plugins/manifest-reference.md": table("`$schema`", "`keywords`"),
                "plugins/marketplace-reference.md": table("`owner`", "`a.b`, `a.c`"),
            }
        )
        self.assertEqual(found["pluginKeys"], {"$schema", "keywords", "owner", "a.b", "a.c"})
        self.assertEqual(found["flags"], set())

    def test_what_cannot_be_read_is_an_error(self):
        for pages in ({}, {"hooks.md": "Prose, and no table."}):
            with self.assertRaises(RecorderError):
                read(pages)


class Shown(unittest.TestCase):
    def test_flags_are_those_that_start_a_line_of_the_help(self):
        usage = "  -q, --quiet   Unlike --loud\n                --other too\n  --size <n>\n  run\n"
        self.assertEqual(shown.flags(usage), {"-q", "--quiet", "--size"})

    def test_the_schema_gives_events_and_settings_as_deep_as_the_catalogue_goes(self):
        parts = {"properties": {"a": {}, "b": {}}}
        hooks = {"propertyNames": {"enum": ["Begin"]}}
        given = {"properties": {"open": parts, "whole": parts, "hooks": hooks}}
        schema = shown.settings_schema(f"Settings JSON Schema\n```json\n{json.dumps(given)}\n```")
        keys = set(shown.settings(schema, {"open.a", "whole"}))
        self.assertEqual(keys, {"open", "open.a", "open.b", "whole", "hooks"})
        self.assertEqual(shown.events(schema), {"Begin"})

    def test_fields_are_the_members_of_the_type_without_the_body(self):
        told = "type AgentSpec = {\n      prompt: T;\n      size?: {\n          inner: T;\n"
        self.assertEqual(shown.fields(told), {"size"})

    def test_tools_come_from_every_depth_but_not_from_servers(self):
        launch = {"tools": ["B", "mcp__a__b"], "then": {"tools": ["C"]}}
        outcome = {"session": {"tools": ["A"]}, "launches": [launch, {"refused": "denied"}]}
        self.assertEqual(set(shown.tools(outcome)), {"A", "B", "C"})

    def test_a_release_may_show_nothing(self):
        self.assertEqual((shown.settings_schema("No"), shown.fields("No")), ({}, set()))


class Catalogue(unittest.TestCase):
    def test_the_report_tells_lacking_known_and_unchecked_apart(self):
        found = {"flags": {"-a", "-b"}, "events": set(), "tools": {"A"}}
        known = {"flags": {"-a"}, "events": {"Begin"}, "tools": {"A", "B"}}
        self.assertEqual(catalogue.lacking(found, known), {"flags": {"-b"}})
        self.assertEqual(
            catalogue.report(found, known).splitlines(),
            [
                "- Flags: 1 of 2 are lacking: `-b`",
                "- Hook events: not checked, since no list of them was found.",
                "- Tools: all 1 are known.",
            ],
        )
