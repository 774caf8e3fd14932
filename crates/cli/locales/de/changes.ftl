changes_session_title = Die Hauptkonversation ändert sich
changes_names_and_more = { $names } und { $others } mehr
changes_agents_title = { $count ->
    [1] { $names } { $kind }
   *[other] Jeder von { $names } { $kind }
}
changes_before = Vorher: { $holder }
changes_after = Nachher: { $holder }
changes_holder = `{ $file }`. { $verdict }
changes_value_from = `{ $value }`, Quelle: { $origin }
changes_access = Sein Zugriff für „{ $capability }“ wechselt von „{ $before }“ zu „{ $after }“.
changes_gains = Er erhält { $names } (vorher: { $cause }).
changes_loses = Er verliert { $names } ({ $cause }).
changes_value = `{ $field }` war { $was }. Jetzt ist es { $is }.
