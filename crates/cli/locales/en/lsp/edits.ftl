edits_shared = Files outside this project, which other projects read too
