exported_other_purpose = it is no workspace, no JSON for `--agents`, and not named like a settings file
