finding_also_here = also here
finding_did_you_mean = did you mean { $meant }?
finding_file_is_skipped = Claude Code skips this file, because { $cause }
finding_plugin_agent_loses_fields = this plugin agent loses all its fields and gets every tool, because { $cause }
finding_may_be_new = in Claude Code { $release }, { $finding }; in your newer release it may be new
finding_more_names = { $count } more

edits_comment_out = Comment it out
edits_rename_key = Rename to `{ $name }`
edits_change_to = Change to `{ $name }`

# $title is the title of a fix, such as "Put `---` around the fields".
fences_drop_code_fence = { $title }, and drop the { $language } code fence
fences_put_around_fields = Put `---` around the fields

json_code_fence_help = the code fence around the JSON does not belong in the file
json_strict_help = JSON allows no comment, and no comma before `{"}"}` or `]`
json_remove_comments = Remove the comments
json_remove_trailing_comma = Remove the trailing comma

hooks_events_help = write `hooks` as a map, with each event directly under it
hooks_shape_help =
    write `"{ $event }": [{"{"} "hooks": [{"{"} "type": "command", "command": … {"}"}] {"}"}]`, with any `matcher` beside
    the inner `hooks`
hooks_reshape = Put it in that shape
