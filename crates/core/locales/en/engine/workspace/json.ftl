workspace_json_bad = bad JSON: { $error }
# $at is a key or one of the places below, and $wanted one of the kinds of value below.
workspace_json_must_be = { $at } must be { $wanted }

## Places

workspace_json_top_level = the top level
workspace_json_key_of_use = a use's `{ $key }`
workspace_json_each_item = each item of { $at }
workspace_json_key_in = `{ $key }` in { $at }
workspace_json_key_of_call = a call's `{ $key }`

## Kinds of value

workspace_json_version = the number 1
workspace_json_object = an object
workspace_json_string = a string
workspace_json_boolean = true or false
workspace_json_array = an array
workspace_json_base64 = valid base64
workspace_json_contents = text, or {"{"}"base64": "…"{"}"}
