unconventional_name_summary = A name is not in lower case with hyphens.
unconventional_name_explanation =
    Almost any name loads, in any script. But one with spaces, capitals or punctuation is awkward in an `@`-mention,
    after `--agent` and in a deny rule, where it must match exactly.

unconventional_name_awkward = { $name } loads, but is awkward to type in a mention or a rule
unconventional_name_convention = by convention it would be { $name }
