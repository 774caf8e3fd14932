language_switch = Language
language_not_fetched = That language could not be fetched.
