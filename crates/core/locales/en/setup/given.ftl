given_export_not_alone = it is a whole set-up, so give it alone
