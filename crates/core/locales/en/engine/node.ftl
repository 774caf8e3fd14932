node_too_deep = it is past the limit of { $limit } levels of nesting

## What a value is. Each completes "it is …".

node_kind_empty = empty
node_kind_boolean = a boolean
node_kind_text = text
node_kind_map = a map
node_kind_number = a number
node_kind_list = a list
