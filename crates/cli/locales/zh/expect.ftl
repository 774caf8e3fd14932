expect_no_team_file = 此处及上级文件夹中都没有 whichagent.toml，因此没有任何预期
expect_no_table = { $file } 中没有 `[[expect]]` 表，因此没有任何预期
