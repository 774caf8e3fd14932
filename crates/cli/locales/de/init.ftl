init_workflow_flag = Einen GitHub-Workflow schreiben, der jeden Pull Request prüft
init_action_flag =
    Diesen Workflow mit Ihrer eigenen Kopie der Action von whichagent schreiben: `OWNER/REPO@REF` oder `./FOLDER`
init_pre_commit_flag = Einen Hook für pre-commit schreiben, der `whichagent check` ausführt
init_no_input_flag = Nichts fragen, auch nicht im Terminal
init_ask_workflow = Einen GitHub-Workflow hinzufügen, der jeden Pull Request prüft? [y/N]
init_ask_action =
    Die Action von whichagent ist nicht veröffentlicht. Nennen Sie Ihre Kopie als `OWNER/REPO@REF` oder `./FOLDER`, oder
    drücken Sie die Eingabetaste für keinen Workflow:
init_ask_pre_commit = Einen Hook für pre-commit hinzufügen? [y/N]
init_wrote_team_file = { $file } geschrieben, mit { $count } { $count ->
    [one] Erwartung, die heute zutrifft
   *[other] Erwartungen, die heute zutreffen
}. Löschen Sie, was Sie nicht wollen; `whichagent test` in diesem Ordner prüft den Rest.
init_wrote_workflow =
    { $file } geschrieben. Ein Pull Request schlägt damit fehl, wenn `whichagent check .`, `whichagent test` oder
    `whichagent diff` fehlschlägt.
init_wrote_pre_commit = { $file } geschrieben. `pre-commit install` schaltet den Hook ein.
init_kept = { $file } bleibt unverändert.
init_add_to_pre_commit = { $file } bleibt unverändert. Für den Hook ergänzen Sie dort unter `repos`:
init_offer_workflow = `whichagent init --workflow` fügt einen GitHub-Workflow hinzu, der jeden Pull Request prüft.
init_offer_workflow_with_action =
    `whichagent init --action OWNER/REPO@REF` fügt einen GitHub-Workflow hinzu, der jeden Pull Request mit Ihrer eigenen
    Kopie von whichagent prüft.
init_offer_pre_commit = `whichagent init --pre-commit` fügt einen Hook für pre-commit hinzu.
init_no_published_action =
    die Action von whichagent ist nicht veröffentlicht; nennen Sie Ihre eigene Kopie mit `--action OWNER/REPO@REF` oder
    `--action ./FOLDER`
init_bad_action =
    schreiben Sie `OWNER/REPO@REF` für ein Repository auf GitHub oder `./FOLDER` für einen Ordner in diesem
init_would_not_start =
    Claude Code würde hier nicht starten, daher trifft keine Erwartung zu; `whichagent check` sagt, warum
init_leads_outside = { $file } lässt sich nicht schreiben, weil ein Link aus dem Repository hinausführt
init_cannot_write = { $file } lässt sich nicht schreiben
