# Each completes "Not saved: …".
bridge_storage_full = the browser's storage is full
bridge_storage_superseded = a newer whichagent has taken over the browser's storage
bridge_storage_denied = the browser denies this page its storage

bridge_crash_title = The playground stopped
bridge_crash_work = Your work is here, the latest first. The playground and the command line both read these files.
bridge_crash_download = Download “{ $name }”
bridge_crash_reload = Reload
bridge_crash_start_clean = Start clean
bridge_crash_start_clean_about = Opens the first example, and deletes nothing

# The name that a draft gets when another tab has changed it too.
bridge_draft_copy = { $name } (copy)
