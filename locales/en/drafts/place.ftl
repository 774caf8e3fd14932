place_deleted = This workspace was deleted
place_deleted_cause = it is no longer saved in this browser: it was deleted, perhaps in another tab, or the browser
    cleared it
place_deleted_advice = If you exported it, you can import it again from the list of workspaces.
