# Each says why a file could not be read.
site_refused = the server answered { $status }
site_offline = the offline file cannot read other files
site_cross_origin = it is on another site
site_unreachable = it could not be fetched
