range_since = Since { $first }.
range_until = Until { $last }.
range_only = Only in { $first }.
range_between = From { $first } to { $last }.
