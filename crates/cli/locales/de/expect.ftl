expect_no_team_file = hier und darüber gibt es keine whichagent.toml, daher wird nichts erwartet
expect_no_table = { $file } hat keine Tabelle `[[expect]]`, daher wird nichts erwartet
