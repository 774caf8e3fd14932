range_since = 自 { $first } 起。
range_until = 至 { $last } 为止。
range_only = 仅限 { $first }。
range_between = 从 { $first } 到 { $last }。
