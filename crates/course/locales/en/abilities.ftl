## Each is said of an agent or the session, as the entries of fact.ftl are. $capability is such as "run commands".

abilities_can = can { $capability }
# $route is such as "through Bash".
abilities_can_by = can { $capability } { $route }
abilities_cannot = cannot { $capability }
# $why is a whole sentence.
abilities_may = may be able to { $capability } ({ $why })
