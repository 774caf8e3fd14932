unused_path_rule_summary = A permission rule gives a path to a tool whose rules take none, such as `Write(path)`.
unused_path_rule_explanation =
    Claude Code checks paths against `Edit(path)` and `Read(path)` rules only. `Edit(path)` covers Edit, Write and
    NotebookEdit, and `Read(path)` covers Read, Grep and Glob. A path after any of the other names is accepted and never
    looked at, so `Write(.env)` under `deny` protects nothing.

unused_path_rule_does_nothing = { $rule } does nothing, because { $tool } rules take no path
unused_path_rule_remove = remove it: { $rule } does the job
# $advice is a clause such as "write one rule for each".
unused_path_rule_use_other_tool = use `Edit` or `Read`, and { $advice }
