overwrite_read_only = it is read-only
overwrite_changed = it has changed since it was read
