//! Lessons about subagents: their file format, their addresses, and the judging of their goals.
//!
//! The crate is pure, and knows Claude Code only through [`whichagent_core`]. `docs/lessons.md` defines the format.
//!
//! ```
//! use whichagent_core::analyze;
//! use whichagent_course::Course;
//!
//! let file = "
//! version: 1
//! id: no-plan
//! title: Do without Plan
//! text: Deny the built-in agent.
//! goals:
//!   - goal: Plan cannot be called.
//!     agent: Plan
//!     expect: { launches: false }
//! solution:
//!   args: [--disallowedTools, Agent(Plan)]
//! ";
//! let course = Course::read("no-plan.yaml", file.as_bytes(), &[]).unwrap();
//! let lesson = &course.lessons[0];
//! let goal = &lesson.goals[0];
//! assert!(!goal.judge(&analyze(&lesson.start)).holds);
//! assert!(goal.judge(&analyze(lesson.solution.as_ref().unwrap())).holds);
//! ```

#![warn(missing_docs)]

#[macro_use]
extern crate whichagent_words;

mod abilities;
mod comparison;
mod course;
pub mod docs;
mod document;
mod expectation;
mod fact;
mod goal;
mod lesson;
mod limits;
mod mistake;
mod place;
mod progress;
mod question;
mod route;
mod translation;
mod trial;
mod uses;
mod workspace;
mod wrong_answer;

pub use course::Course;
pub use expectation::Outcome;
pub use goal::Goal;
pub use lesson::Lesson;
pub use limits::COURSE_BYTES;
pub use mistake::Mistake;
pub use progress::Progress;
pub use question::{Choice, Question};
pub use route::{Page, Route, Source};

whichagent_words::catalogue!();
