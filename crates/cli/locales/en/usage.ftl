usage_heading = Usage:
usage_commands = Commands:
usage_arguments = Arguments:
usage_options = Options:
usage_help_command = Print this message or the help of the given subcommand(s)
usage_help = Print help
usage_short_help = Print help (see more with '--help')
usage_long_help = Print help (see a summary with '-h')
usage_version = Print version
usage_color = Controls when to use color
usage_variable = [env: { $name }={ $value }]
usage_default = [default: { $value }]
usage_possible_values = [possible values: { $values }]
usage_values_heading = Possible values:

usage_quoted = '{ $text }'
usage_unknown_argument = unexpected argument { $arg } found
usage_unknown_subcommand = unrecognized subcommand { $subcommand }
usage_missing_subcommand = { $command } requires a subcommand but one was not provided
usage_missing_arguments = the following required arguments were not provided: { $args }
usage_repeated = the argument { $arg } cannot be used multiple times
usage_conflict = the argument { $arg } cannot be used with { $prior }
usage_missing_value = a value is required for { $arg } but none was supplied
usage_invalid_value = invalid value { $value } for { $arg }
usage_refused_value = invalid value { $value } for { $arg }: { $why }
usage_unexpected_value = unexpected value { $value } for { $arg } found; no more were expected
usage_not_utf8 = invalid UTF-8 was detected in one or more arguments
usage_tip = tip: { $tip }
usage_similar = { $count ->
    [one] { $kind ->
        [subcommand] a similar subcommand exists
        [argument] a similar argument exists
       *[value] a similar value exists
    }
   *[other] { $kind ->
        [subcommand] some similar subcommands exist
        [argument] some similar arguments exist
       *[value] some similar values exist
    }
}: { $names }
usage_order = the subcommand comes first, then its flags, and after '--' Claude Code's own
usage_more = For more information, try '--help'.
