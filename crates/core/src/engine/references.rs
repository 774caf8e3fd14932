//! What refers to an agent, and what an agent refers to.
