example_is_clean = The example has no error and no warning.
example_stale_link = The link does not hold the example above it. `whichagent link-docs` writes it anew.
example_unknown_option = `{ $key }` is none of the options { $options }
example_block_twice = this example has a block for `{ $block }` already
example_session_not_json = the block must be a JSON object: { $error }
example_has_problem = { $is_error ->
    [true] The example has the error `{ $rule }`
   *[false] The example has the warning `{ $rule }`
}: { $message }. If the example is meant to show that, give it an expectation.
