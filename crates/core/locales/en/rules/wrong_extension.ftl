wrong_extension_summary = A file in an agents folder does not end in `.md`, so it is never read.
wrong_extension_explanation =
    Claude Code reads only files whose names end in `.md`, in lower case. It ignores `x.MD`, `x.markdown` and
    `x.md.txt`, and does not tell you. Some editors add `.txt` when they save, and some file managers then hide it.
