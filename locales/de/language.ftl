language_switch = Sprache
language_not_fetched = Diese Sprache ließ sich nicht laden.
