invisible_character_summary = An invisible character changes a key or breaks the YAML.
invisible_character_explanation =
    Text that is copied from a web page or a terminal can bring no-break spaces, zero-width characters or colour codes.
    To YAML these are not white space, so they become part of a key, or keep a line from being one.
