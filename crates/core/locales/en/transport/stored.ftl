stored_record_damaged = the record of where a file came from is damaged
