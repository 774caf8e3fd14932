changes_session_title = The main conversation changes
changes_names_and_more = { $names }, and { $others } more
# $kind says what happens to one agent, such as "changes hands".
changes_agents_title = { $count ->
    [1] { $names } { $kind }
   *[other] Each of { $names } { $kind }
}
# $holder is the definition behind a name, and what becomes of it.
changes_before = Before: { $holder }
changes_after = After: { $holder }
changes_holder = `{ $file }`. { $verdict }
changes_value_from = `{ $value }`, from { $origin }
changes_access = Its access to { $capability } goes from "{ $before }" to "{ $after }".
changes_gains = It gains { $names } (before: { $cause }).
changes_loses = It loses { $names } ({ $cause }).
# $was and $is are values with their origins.
changes_value = `{ $field }` was { $was }. It is now { $is }.
