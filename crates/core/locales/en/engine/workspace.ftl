workspace_malformed = this is not a workspace: { $cause }
workspace_newer_version = this workspace has format version { $version }, which needs a newer whichagent
workspace_bad_path = the path `{ $path }` is not allowed: a path is relative, and has no empty, `.` or `..` part
workspace_file_too_large = `{ $file }` is past the limit of { $limit } MiB a file
workspace_too_many_files = this is past the limit of { $limit } files a workspace
workspace_cwd_too_long = the working folder's path is past the limit of { $limit } bytes
workspace_too_large = this is past the limit of { $limit } MiB a workspace
