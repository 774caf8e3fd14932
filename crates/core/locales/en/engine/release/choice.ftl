release_choice_nearest = Claude Code { $version } is not a release that we know. These answers are for the nearest one,
    { $release }.
release_choice_newer = Claude Code { $version } is newer than any release that we know. These answers are for
    { $release }, so a model, tool or field that we do not know may be new.
release_choice_unreadable = `{ $asked }` is not a version of Claude Code, which has three numbers. These answers are for
    { $release }.
