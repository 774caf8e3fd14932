place_unknown = { $kind ->
    [key] `{ $given }` is not a known key
    [platform] `{ $given }` is not a known platform
    [session_fact] `{ $given }` is not a known fact of the session (no `agent` is given)
    [agent_fact] `{ $given }` is not a known fact of an agent
   *[value] `{ $given }` is not a known value
}; write one of { $known }
place_missing = `{ $key }` is missing
place_too_many_items = this is past the limit of { $limit } items a list
place_text_too_long = this is past the limit of { $limit } bytes a text
place_newer_version = format version { $version } needs a newer whichagent
place_not_a_map = this must be keys with values
place_not_a_list = this must be a list
place_blank = this is blank, and must be text
place_not_text = this must be text; put it in quotes if it holds `: ` or starts with `[` or `{"{"}`
place_not_a_number = this must be a whole number
place_no_version = `version: 1` is missing
place_version_zero = this must be 1
