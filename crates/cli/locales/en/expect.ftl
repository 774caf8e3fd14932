expect_no_team_file = there is no whichagent.toml here or above, so nothing is expected
expect_no_table = { $file } has no `[[expect]]` table, so nothing is expected
