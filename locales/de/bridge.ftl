bridge_storage_full = der Speicher des Browsers ist voll
bridge_storage_superseded = ein neueres whichagent hat den Speicher des Browsers übernommen
bridge_storage_denied = der Browser verweigert dieser Seite seinen Speicher
