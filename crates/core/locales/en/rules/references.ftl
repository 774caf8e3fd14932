# The label of a related place.
references_cause = the cause is here
references_write = write { $name }
references_fix_change = Change to { $name }
