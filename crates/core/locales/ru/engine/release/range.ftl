range_since = Начиная с { $first }.
range_until = По { $last } включительно.
range_only = Только в { $first }.
range_between = С { $first } по { $last }.
