invisible_character_summary = An invisible character changes a key or breaks the YAML.
invisible_character_explanation =
    Text that is copied from a web page or a terminal can bring no-break spaces, zero-width characters or colour codes.
    To YAML these are not white space, so they become part of a key, or keep a line from being one.

# $number is such as U+200B.
invisible_character_found = this is { $kind ->
    [space] a no-break space
    [escape] a terminal's colour code
    [control] the control character { $number }
   *[invisible] the invisible character { $number }
}, which YAML reads as part of the text around it
invisible_character_help = delete it, or type the line again
