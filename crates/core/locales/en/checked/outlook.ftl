## Short labels.

outlook_runs_as_written = runs as written
outlook_runs_otherwise = runs, but not as written
outlook_runs_never = never runs

## Headlines.

outlook_headline_no_start = Claude Code does not start
outlook_headline_never = Never runs
outlook_headline_tied = May not be the one that runs
outlook_headline_as_written = Runs as written
outlook_headline_otherwise = Runs, but not as written
outlook_headline_missed = Loads, but the call that is meant for it fails
outlook_headline_every_tool = Runs, but with every tool
outlook_headline_more_access = Runs, but with more access than it seems to have

## The detail under a headline. It gets its full stop later.

outlook_problem = Line { $line }: { $problem }
outlook_problem_elsewhere = In { $file }, { $problem }
