changes_may_be_reduced = it came in a link, an export or an older draft, so it may be a shortened copy
changes_prompt_left_out = it was shared without its prompt
changes_secret_masked = a secret in it was masked when it was shared
changes_not_exact = it could not be taken exactly as it is on your disk
changes_place_taken = another file has its name on your disk, so it needs another name
