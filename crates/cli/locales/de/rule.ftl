rule_file_too_large = Eine Datei überschreitet das Limit von whichagent und wird nicht geprüft.
rule_unreadable_file = Eine Datei oder ein Ordner ist nicht lesbar und wird nicht geprüft.
rule_bad_example = Das löst sie aus
rule_good_example = Das nicht
rule_did_you_mean = es gibt keine Regel `{ $id }`; meinten Sie `{ $near }`?
rule_unknown = es gibt keine Regel `{ $id }`; `whichagent rule` listet alle auf
rule_example_with = mit { $key }: { $value }
