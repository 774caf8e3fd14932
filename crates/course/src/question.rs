//! What a lesson asks before its goals: a quiz, which its author answers, or a prediction, which the core does.

use whichagent_core::{Analysis, Call};
use whichagent_words::Message;

use crate::expectation::{Expectation, Outcome};
use crate::mistake::Read;
use crate::place::Place;

/// A question with choices.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The question, in Markdown.
    pub text: String,
    /// What may be answered.
    pub choices: Vec<Choice>,
    /// Markdown for after any answer.
    pub why: Option<String>,
}

/// One answer to a question.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The answer, in Markdown.
    pub text: String,
    /// Why it is right or wrong, in Markdown. Every choice of a quiz has it.
    pub why: Option<String>,
    key: Key,
}

#[derive(Clone, Debug, PartialEq)]
enum Key {
    Stated(bool),
    Predicted(Expectation),
}

impl Question {
    pub(crate) fn read(place: &Place) -> Read<Self> {
        let is_quiz = place.get("predict").is_none();
        let keys: &[&str] = if is_quiz {
            &["quiz", "predict", "choices", "why"]
        } else {
            &["predict", "agent", "call", "choices", "why"]
        };
        place.allow(keys)?;
        let text = place.require(keys[0])?.text()?;
        let list = place.require("choices")?;
        let read = |choice: &Place| if is_quiz { Choice::stated(choice) } else { Choice::predicted(place, choice) };
        let choices: Vec<Choice> = list.items()?.iter().map(read).collect::<Read<_>>()?;
        if choices.len() < 2 {
            return Err(list.mistake(say!(question_too_few_choices)));
        }
        if choices.iter().all(|choice| choice.key == Key::Stated(false)) {
            return Err(list.mistake(say!(question_none_right)));
        }
        Ok(Self { text, choices, why: place.optional("why", Place::text)? })
    }

    /// Whether the core answers it. The playground's results give such an answer away.
    pub fn is_prediction(&self) -> bool {
        matches!(self.choices[0].key, Key::Predicted(_))
    }

    /// The call that a prediction is about.
    pub fn call(&self) -> Option<&Call> {
        match &self.choices[0].key {
            Key::Predicted(expectation) => expectation.call(),
            Key::Stated(_) => None,
        }
    }
}

impl Choice {
    fn stated(place: &Place) -> Read<Self> {
        place.allow(&["text", "right", "why"])?;
        let (text, why) = (place.require("text")?.text()?, place.require("why")?.text()?);
        Ok(Self { text, why: Some(why), key: Key::Stated(place.is_on("right")?) })
    }

    fn predicted(question: &Place, place: &Place) -> Read<Self> {
        place.allow(&["text", "expect", "why"])?;
        let key = Key::Predicted(Expectation::read(question, &place.require("expect")?)?);
        Ok(Self { text: place.require("text")?.text()?, why: place.optional("why", Place::text)?, key })
    }

    /// Whether it is right, given the analysis of the lesson's start. For a quiz, nothing is `found`.
    pub fn judge(&self, start: &Analysis) -> Outcome {
        match &self.key {
            Key::Stated(right) => Outcome { holds: *right, found: Message::default() },
            Key::Predicted(expectation) => expectation.judge(start, &[]),
        }
    }
}
