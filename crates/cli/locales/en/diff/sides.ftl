sides_unknown_base = `{ $base }` is no revision, folder, export or link; in a shallow clone, fetch the revision first
sides_unknown_base_without_git = `{ $base }` is no folder, export or link, and this is no git repository
sides_outside_root = `{ $path }` is outside `{ $root }`
sides_missing = there is no file or folder `{ $path }` on either side
