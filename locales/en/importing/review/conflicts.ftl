conflicts_title = { $count ->
    [one] Two versions of { $count } file
   *[other] Two versions of { $count } files
}
conflicts_about = Lines with − are the workspace's, and lines with + are your disk's. If you keep the workspace's, your
    next save replaces the disk's. If you take the disk's, the other is kept in the list of workspaces.
conflicts_deleted_here = deleted here
conflicts_deleted_on_disk = deleted on your disk
conflicts_for_all = For all
conflicts_all_files = All files
conflicts_keep_ours = Keep the workspace's
conflicts_take_theirs = Take the disk's
