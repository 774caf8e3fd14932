goal_unknown_release = schreiben Sie `latest` oder eine Version von { $oldest } bis { $latest }
