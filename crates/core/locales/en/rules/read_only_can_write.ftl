read_only_can_write_summary = An agent says that it is read-only, and has tools that write.
read_only_can_write_explanation =
    Saying so in the description or the prompt does not stop an agent from writing. Only its tools do. Without a `tools`
    list an agent has Write and Edit. With Bash it can also change any file, as the built-in Explore can. Bash alone is
    only a hint here, because it is often intended.
