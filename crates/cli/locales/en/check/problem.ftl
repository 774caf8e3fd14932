problem_unread = this is not checked, because { $reason }
