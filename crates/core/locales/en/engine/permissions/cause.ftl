## What decides a use of a tool. Each completes "because …".

cause_rule = { $rule } matches it
cause_no_rule = no allow rule matches it
cause_fence = { $setting } stops it outside the working folders, whatever the rules and the mode say
cause_skill_needs_rule = the skill has `allowed-tools`, `disallowed-tools` or `hooks`, and no allow rule names it
cause_skill_only_for_people = `disable-model-invocation` or a setting keeps agents from loading the skill
cause_mode = `{ $mode }` mode allows it
cause_plan_mode = plan mode allows no changes
cause_dont_ask = { $cause }, and `dontAsk` mode refuses whatever would ask
cause_classifier = no rule settles it, so the classifier of `auto` mode decides
cause_read_only_command = Claude Code takes the command for read-only
cause_in_working_folder = it only reads, inside the working folders
cause_memory = the file is in a folder of agents' memory
cause_unrestricted = this tool needs no permission
cause_tool_left_out = { $origin } leaves it out
cause_tool_taken_away = it is taken away ({ $step })
cause_no_such_tool = the session has no tool of that name

## Why Claude Code asks of its own accord. Each completes "because …".

cause_check_outside_working_folders = the path is outside the working folders
cause_check_protected_path = it writes to a protected path, which no allow rule can approve
cause_check_critical_path = it removes a critical folder, which no rule or mode can approve
cause_check_expansion = the shell fills in part of it, so Claude Code cannot check it in advance
cause_check_complex_syntax = it has shell syntax that Claude Code does not follow, such as `{"{"} … {"}"}` or a function
cause_check_subshell = part of it runs in a subshell
cause_check_background = it keeps running in the background, after `&`
cause_check_changes_folder = it changes folder and also runs git, writes a file or changes folder again
cause_check_relative_read_after_cd = it reads a relative path after `cd`, which Claude Code cannot check against the
    `Read` deny rules
cause_check_parent_after_folder = the path has `..` after a folder, which could follow a link to anywhere
cause_check_copy_with_flags = Claude Code does not check the paths of `cp` or `mv` with flags

## Why we cannot tell what happens. Each completes "because …".

cause_doubt_unreadable = whichagent cannot read the command as shell syntax
cause_doubt_unrecorded_form = we have not recorded how Claude Code treats a command of this form
cause_doubt_power_shell = whichagent does not read PowerShell's syntax
cause_doubt_no_input = the use has no `{ $parameter }`
cause_doubt_absolute_path = the files do not tell whether this absolute path is inside the working folders
cause_doubt_may_be_allowed = the files do not tell whether the project lies under { $rule }
cause_doubt_domain = no rule matches it, and it asks unless the site is on Claude Code's unpublished list of
    documentation sites
cause_doubt_skill = no rule matches it, and a skill asks only if it has fields such as `allowed-tools`
cause_doubt_agent = none of these files defines that agent, though another file may
cause_doubt_sandbox = it runs without asking if the sandbox works on that machine, and asks if not
cause_doubt_tool = whichagent does not model this tool
cause_doubt_release = this release of Claude Code may treat it differently from those that we recorded
