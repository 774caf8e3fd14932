missing_plugin_source_summary = Ein Marketplace führt ein Plugin auf, dessen Ordner nicht auf der Festplatte liegt.
missing_plugin_source_explanation =
    Niemand kann dieses Plugin installieren, daher wird keiner seiner Agenten je geladen. Eine relative `source` beginnt
    in dem Ordner, der `.claude-plugin` enthält. Nur die Befehlszeile kann erkennen, dass ein Ordner fehlt.
missing_plugin_source_not_installable = niemand kann das Plugin { $name } installieren, weil sein Ordner nicht auf der Festplatte liegt
missing_plugin_source_correct = korrigieren Sie `source` oder entfernen Sie den Eintrag
