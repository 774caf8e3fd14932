comparison_needs_key = hier ist einer der Schlüssel { $keys } nötig
comparison_and_more = { $named } und { $count } mehr
