place_deleted = 此工作区已被删除
place_deleted_cause = 此浏览器中已不再存有它：可能已被删除（也许是在另一个标签页中），或被浏览器清除了
place_deleted_advice = 如果你导出过它，可以在工作区列表中重新导入。
