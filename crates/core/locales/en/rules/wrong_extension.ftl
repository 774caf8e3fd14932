wrong_extension_summary = A file in an agents folder does not end in `.md`, so it is never read.
wrong_extension_explanation =
    Claude Code reads only files whose names end in `.md`, in lower case. It ignores `x.MD`, `x.markdown` and
    `x.md.txt`, and does not tell you. Some editors add `.txt` when they save, and some file managers then hide it.

wrong_extension_never_read = Claude Code never reads this file, because { $why }
wrong_extension_rename = name it { $new_name }
wrong_extension_fix_rename = Rename to { $new_name }
wrong_extension_not_markdown = an agent is a `.md` file with YAML frontmatter
