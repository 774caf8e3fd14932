unused_path_rule_summary = A permission rule gives a path to a tool whose rules take none, such as `Write(path)`.
unused_path_rule_explanation =
    Claude Code checks paths against `Edit(path)` and `Read(path)` rules only. `Edit(path)` covers Edit, Write and
    NotebookEdit, and `Read(path)` covers Read, Grep and Glob. A path after any of the other names is accepted and never
    looked at, so `Write(.env)` under `deny` protects nothing.
