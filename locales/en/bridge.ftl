# Each completes "Not saved: …".
bridge_storage_full = the browser's storage is full
bridge_storage_superseded = a newer whichagent has taken over the browser's storage
bridge_storage_denied = the browser denies this page its storage
