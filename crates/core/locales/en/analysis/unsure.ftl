# Follows each of the sentences in `unsure/quirks.ftl`.
unsure_not_modelled = That is not modelled, so this answer may be wrong.
