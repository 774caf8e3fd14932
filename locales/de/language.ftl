language_switch = Sprache
language_not_fetched = Diese Sprache konnte nicht geladen werden.
