rule_file_too_large = A file is past whichagent's limit, so it is not checked.
rule_unreadable_file = A file or folder cannot be read, so it is not checked.
rule_bad_example = This draws it
rule_good_example = This does not
rule_did_you_mean = there is no rule `{ $id }`; did you mean `{ $near }`?
rule_unknown = there is no rule `{ $id }`; `whichagent rule` lists them all
# A key of an example's workspace, and its JSON.
rule_example_with = with { $key }: { $value }
