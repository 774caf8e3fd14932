## Where a subagent runs, as a value in a table.

placement_foreground = foreground
placement_background = background
