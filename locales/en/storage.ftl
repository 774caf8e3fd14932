storage_not_saved = Not saved: { $cause }.
storage_advice = You can go on editing, but changes last only as long as this tab.
