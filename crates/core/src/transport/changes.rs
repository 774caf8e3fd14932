//! What was changed in a workspace, as files and as a patch for the disk that it came from.
