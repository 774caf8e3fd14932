link_too_long = some browsers open no link past { $mebibytes } MiB
link_refused = the link would not open, because { $cause }
link_cut_off = this link is cut off: its end is missing, as happens to long links in chat
link_garbled = this link is garbled: some of its characters were changed or lost
link_too_large = this link is too large: { $cause }
link_newer_format = this link has format version { $version }, which needs a newer whichagent
link_invalid = this link arrived whole, but { $cause }
