first_agent_needs_name = дайте агенту имя
first_agent_needs_job = укажите, в чём задача агента
first_agent_needs_occasion = укажите, когда Claude должен использовать агента
first_agent_needs_model = выберите одну из моделей
first_agent_renamed = Имя `{ $wanted }` занято другим агентом, поэтому этот назван `{ $name }`.
