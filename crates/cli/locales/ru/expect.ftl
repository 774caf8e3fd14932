expect_no_team_file = ни здесь, ни выше нет whichagent.toml, поэтому ожиданий нет
expect_no_table = в { $file } нет таблицы `[[expect]]`, поэтому ожиданий нет
