git_cannot_run = cannot run git
git_failed = git failed: { $complaint }
git_no_output = git has no output
git_no_contents = git does not have its contents
