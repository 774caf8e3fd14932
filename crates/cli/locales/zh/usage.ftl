usage_heading = 用法：
