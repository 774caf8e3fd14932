command_agents_left_out = The session's own `--agents` is left out, as it does not hold a JSON object.
command_replaces_namesake = This file takes the place of `{ $name }` in `--agents`.
command_misnamed_variables = This leaves out { $names }, which no shell takes as a variable's name.
command_shell_fills_in = Your shell fills in { $words }.
command_shell_runs = Your shell also runs { $commands }, to fill in a value. Read that first.
command_powershell_does_not_fill_in = PowerShell does not fill in { $words }, so write the value there.
command_change_paths = Change { $paths } to where that is on your disk.
command_only_flags = only flags and a prompt go here, so quote a `|`, `<` or `>` that is text
