## Each completes "because …".

validation_syntax = it is not strict JSON: { $error }
validation_not_an_object = it is not a JSON object
validation_wrong_value = `{ $key }` is not { $kind }
validation_list_of_hooks = `hooks` is an array, not an object of events

## Each completes "it must be …" and "it is not …".

validation_kind_any = any value
validation_kind_text = a string
validation_kind_name = a name
validation_kind_choice = a known value
validation_kind_switch = `true` or `false`
validation_kind_number = a number
validation_kind_count = a whole number of at least 1
validation_kind_probability = a number from 0 to 1
validation_kind_fraction = a number above 0 and at most 1
validation_kind_list = an array
validation_kind_texts = an array of strings
validation_kind_objects = an array of objects
validation_kind_map = an object
validation_kind_map_of = an object in which each value is { $kind }
validation_kind_map_with = an object with { $keys }
validation_kind_either = { $one }, or { $other }
# Between each two of the values that a key may have.
validation_between_values = {" "}or{" "}
