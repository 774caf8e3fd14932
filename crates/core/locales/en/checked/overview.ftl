## What an agent can do, in a cell of a table.

overview_read_only = read only
overview_no_tools = no tools
# Such as "may write", where the files do not tell.
overview_may = may { $capability }
