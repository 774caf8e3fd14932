goal_unknown_release = write `latest`, or a release from { $oldest } to { $latest }
