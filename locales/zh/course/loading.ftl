course_no_renderer = 页面的一部分未能获取，请刷新重试。
course_the_link = 该链接
course_loading = 正在加载…
course_not_opened = 无法打开此课程
course_see_lessons = 查看本站的课程
course_read_format = 查看格式说明
