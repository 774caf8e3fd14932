place_unknown = `{ $given }` ist { $kind ->
    [key] kein bekannter Schlüssel
    [platform] keine bekannte Plattform
    [session_fact] kein bekanntes Merkmal der Sitzung (`agent` ist nicht angegeben)
    [agent_fact] kein bekanntes Merkmal eines Agenten
   *[value] kein bekannter Wert
}; möglich sind { $known }
place_missing = `{ $key }` fehlt
place_too_many_items = das Limit von { $limit } Einträgen je Liste ist überschritten
place_text_too_long = das Limit von { $limit } Byte je Text ist überschritten
place_newer_version = die Formatversion { $version } braucht ein neueres whichagent
place_not_a_map = hier müssen Schlüssel mit Werten stehen
place_not_a_list = das muss eine Liste sein
place_blank = das ist leer und muss Text sein
place_not_text =
    das muss Text sein; setzen Sie ihn in Anführungszeichen, wenn er `: ` enthält oder mit `[` oder `{"{"}` beginnt
place_not_a_number = das muss eine ganze Zahl sein
place_no_version = `version: 1` fehlt
place_version_zero = das muss 1 sein
