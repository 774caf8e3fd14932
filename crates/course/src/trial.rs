//! Tests a lesson: that it can be solved, and that no wrong answer meets a goal that it should miss.

use whichagent_core::analyze;
use whichagent_core::secrets::Redactor;
use whichagent_words::{Message, and, sentences};

use crate::docs::Tested;
use crate::lesson::Lesson;
use crate::wrong_answer::WrongAnswer;

impl Lesson {
    /// The file that it is written in, as its course names that.
    pub fn file(&self) -> &str {
        &self.origin.file
    }

    /// How the lesson itself fares, and then each of its wrong answers. `release` counts where it names none.
    pub fn test(&self, release: Option<&str>) -> Vec<Tested> {
        let mut lesson = self.clone();
        for workspace in lesson.solution.iter_mut().chain([&mut lesson.start]) {
            workspace.claude_code = workspace.claude_code.take().or(release.map(String::from));
        }
        let redactor = Redactor::of(&self.start);
        let tested = |line: Option<usize>, text: &str, result: Result<Message, Message>| {
            Tested::new(line.unwrap_or(1), text, result.is_ok(), result.unwrap_or_else(|found| found), &redactor)
        };
        let answers = self.wrong_answers.iter().map(|answer| tested(answer.line, &answer.text, lesson.refuses(answer)));
        [tested(self.origin.line, &self.title, lesson.works())].into_iter().chain(answers).collect()
    }

    /// The numbers of the goals that no wrong answer is meant to miss.
    pub fn untried_goals(&self) -> Vec<usize> {
        let is_tried = |number: &usize| self.wrong_answers.iter().any(|answer| answer.misses.contains(number));
        (1..=self.goals.len()).filter(|number| !is_tried(number)).collect()
    }

    /// The numbers of the stumbles that no wrong answer acts out.
    pub fn untried_stumbles(&self) -> Vec<usize> {
        let is_tried = |number: usize| self.wrong_answers.iter().any(|answer| answer.stumble == Some(number));
        (1..=self.stumbles.len()).filter(|number| !is_tried(*number)).collect()
    }

    fn works(&self) -> Result<Message, Message> {
        let flaws = self.flaws();
        if !flaws.is_empty() {
            return Err(sentences(flaws.into_iter().map(|flaw| flaw.problem.sentence())));
        }
        let mut found = vec![match (self.goals.is_empty(), &self.solution) {
            (true, _) => say!(trial_no_goals),
            (false, None) => say!(trial_no_solution),
            (false, Some(_)) => say!(trial_works),
        }];
        let (goals, stumbles) = (self.untried_goals(), self.untried_stumbles());
        if !goals.is_empty() {
            found.push(say!(trial_untried_goals, count = goals.len(), numbers = and(goals)));
        }
        if !stumbles.is_empty() {
            found.push(say!(trial_untried_stumbles, count = stumbles.len(), numbers = and(stumbles)));
        }
        Ok(sentences(found))
    }

    fn refuses(&self, answer: &WrongAnswer) -> Result<Message, Message> {
        if let Some(number) = answer.stumble.filter(|number| !(1..=self.stumbles.len()).contains(number)) {
            return Err(say!(trial_no_such_stumble, number));
        }
        let analysis = analyze(&answer.workspace(&self.start, self.solution.as_ref())?);
        let mut found = Vec::new();
        for &number in &answer.misses {
            let goal = number.checked_sub(1).and_then(|index| self.goals.get(index));
            let outcome = goal.ok_or_else(|| say!(trial_no_such_goal, number))?.judge(&analysis);
            if outcome.holds {
                return Err(say!(trial_goal_met, number, found = outcome.found));
            }
            found.push(say!(trial_goal_missed, number, found = outcome.found));
        }
        Ok(sentences(found))
    }
}
