origin_often_said = Articles often get this wrong
# A link to the Session form.
origin_session = Session
origin_line = line { $line }
# Follows a value.
origin_from = from { $origin }
origin_by_default = by default
# A screen reader says it before a value that is struck through.
origin_not = Not
