range_since = Seit { $first }.
range_until = Bis { $last }.
range_only = Nur in { $first }.
range_between = Von { $first } bis { $last }.
