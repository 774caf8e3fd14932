stored_record_damaged = 文件来源的记录已损坏
