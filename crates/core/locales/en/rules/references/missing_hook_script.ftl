missing_hook_script_summary = A hook runs a script that is not on the disk.
missing_hook_script_explanation =
    A hook that cannot start is passed over, so a guard with a missing script guards nothing. Python, and `sh` on some
    systems, exit with status 2 when their script is missing, and that blocks every use of the tool.

    Only the command line can tell that a file is missing. It looks for the script of a hook that is one command, if the
    path starts in the hook's own project, plugin or home folder.

missing_hook_script_guards_nothing = this hook guards nothing, because its script { $script } is not on the disk
missing_hook_script_blocks =
    this hook blocks every use that it matches, because its script { $script } is not on the disk
missing_hook_script_fails = this hook fails whenever it fires, because its script { $script } is not on the disk
missing_hook_script_add = add the script, or correct its path
