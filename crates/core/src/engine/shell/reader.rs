//! From brush-parser's syntax tree to ours.

use brush_parser::{ParserOptions, Token, TokenizerError, ast};

use super::word::{Part, SubstitutionKind, Word};
use super::{
    Assignment, Command, Compound, CompoundKind, Joint, Pipeline, Redirect, RedirectKind, Script, ShellError, Simple,
    guard,
};

type Read<T> = Result<T, ShellError>;

/// Reads one script with all that is nested in it.
pub(super) struct Reader {
    /// How many substitutions and expansions enclose what is being read.
    depth: usize,
    /// Nested text is split into tokens again at each level. This bounds the total.
    bytes_left: usize,
}

/// Claude Code's shell, like any `bash -c`, has no extended globs.
fn options() -> ParserOptions {
    ParserOptions { enable_extended_globbing: false, ..ParserOptions::default() }
}

impl Reader {
    pub(super) fn new() -> Self {
        Self { depth: 0, bytes_left: 8 * guard::MAX_BYTES }
    }

    pub(super) fn script(&mut self, text: &str) -> Read<Script> {
        let tokens = self.tokenize(text)?.map_err(|error| match error {
            TokenizerError::UnterminatedSingleQuote(_)
            | TokenizerError::UnterminatedDoubleQuote(_)
            | TokenizerError::UnterminatedAnsiCQuote(_)
            | TokenizerError::UnterminatedBackquote(_) => ShellError::OpenQuote,
            TokenizerError::UnterminatedHereDocuments(..) => ShellError::OpenHeredoc,
            _ => ShellError::Syntax,
        })?;
        guard::check_tokens(&tokens)?;
        let program = brush_parser::parse_tokens(&tokens, &options()).map_err(|_| ShellError::Syntax)?;
        self.lists(&program.complete_commands)
    }

    /// The outer error is a limit of ours, and the inner one is the tokenizer's own.
    pub(super) fn tokenize(&mut self, text: &str) -> Read<Result<Vec<Token>, TokenizerError>> {
        guard::check_text(text)?;
        self.bytes_left = self.bytes_left.checked_sub(text.len()).ok_or(ShellError::TooComplex)?;
        let tokens = brush_parser::uncached_tokenize_str(&guard::padded(text), &options().tokenizer_options());
        Ok(tokens.map(|mut tokens| {
            while tokens.pop_if(|token| matches!(token, Token::Operator(operator, _) if operator == "\n")).is_some() {}
            tokens
        }))
    }

    /// Reads something one level further in.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        if self.depth == guard::MAX_DEPTH {
            return Err(ShellError::TooComplex);
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn lists(&mut self, lists: &[ast::CompoundList]) -> Read<Script> {
        let mut pipelines = Vec::new();
        for ast::CompoundListItem(chain, separator) in lists.iter().flat_map(|list| &list.0) {
            let later = chain.additional.iter().map(|link| match link {
                ast::AndOr::And(pipeline) => (Joint::And, pipeline),
                ast::AndOr::Or(pipeline) => (Joint::Or, pipeline),
            });
            for (joint, pipeline) in [(Joint::Sequence, &chain.first)].into_iter().chain(later) {
                pipelines.push(Pipeline {
                    joint,
                    commands: pipeline.seq.iter().map(|command| self.command(command)).collect::<Read<_>>()?,
                    background: matches!(separator, ast::SeparatorOperator::Async),
                    negated: pipeline.bang,
                    timed: pipeline.timed.is_some(),
                });
            }
        }
        Ok(Script { pipelines })
    }

    fn list(&mut self, list: &ast::CompoundList) -> Read<Script> {
        self.lists(std::slice::from_ref(list))
    }

    fn command(&mut self, command: &ast::Command) -> Read<Command> {
        let (mut compound, redirects) = match command {
            ast::Command::Simple(simple) => return self.simple(simple).map(Command::Simple),
            ast::Command::Compound(compound, redirects) => (self.compound(compound)?, redirects),
            ast::Command::ExtendedTest(test, redirects) => (self.test(&test.expr)?, redirects),
            ast::Command::Function(function) => {
                let kind = CompoundKind::Function { name: function.fname.value.clone() };
                (Compound { kind, ..self.compound(&function.body.0)? }, &function.body.1)
            }
        };
        for redirect in redirects.iter().flat_map(|list| &list.0) {
            compound.redirects.push(self.redirect(redirect)?);
        }
        Ok(Command::Compound(compound))
    }

    fn simple(&mut self, command: &ast::SimpleCommand) -> Read<Simple> {
        let mut simple = Simple::default();
        for item in command.prefix.iter().flat_map(|prefix| &prefix.0) {
            self.add_item(&mut simple, item)?;
        }
        if let Some(program) = &command.word_or_name {
            simple.words.push(self.word(&program.value)?);
        }
        for item in command.suffix.iter().flat_map(|suffix| &suffix.0) {
            self.add_item(&mut simple, item)?;
        }
        Ok(simple)
    }

    fn add_item(&mut self, simple: &mut Simple, item: &ast::CommandPrefixOrSuffixItem) -> Read<()> {
        use ast::CommandPrefixOrSuffixItem as Item;
        match item {
            Item::IoRedirect(redirect) => simple.redirects.push(self.redirect(redirect)?),
            Item::AssignmentWord(assignment, word) if simple.words.is_empty() => {
                simple.assignments.push(self.assignment(assignment, &word.value)?);
            }
            Item::AssignmentWord(ast::Assignment { value: ast::AssignmentValue::Array(_), .. }, word) => {
                simple.words.push(self.opaque_word(&word.value)?);
            }
            Item::Word(word) | Item::AssignmentWord(_, word) => simple.words.push(self.word(&word.value)?),
            Item::ProcessSubstitution(kind, subshell) => simple.words.push(self.process(kind, subshell)?),
        }
        Ok(())
    }

    fn assignment(&mut self, assignment: &ast::Assignment, raw: &str) -> Read<Assignment> {
        use ast::AssignmentName::{ArrayElementName, VariableName};
        let (name, value) = match (&assignment.name, &assignment.value) {
            (VariableName(name), ast::AssignmentValue::Scalar(value)) if !assignment.append => {
                (name, self.word(&value.value)?)
            }
            (VariableName(name) | ArrayElementName(name, _), _) => (name, self.opaque_word(raw)?),
        };
        Ok(Assignment { name: name.clone(), value, raw: raw.into() })
    }

    /// `<(…)` or `>(…)`.
    fn process(&mut self, kind: &ast::ProcessSubstitutionKind, subshell: &ast::SubshellCommand) -> Read<Word> {
        let raw = format!("{kind}({})", subshell.list);
        let script = self.list(&subshell.list)?;
        let part = Part::Substitution { kind: SubstitutionKind::Process, script, raw: raw.clone(), quoted: false };
        Ok(Word { raw, parts: vec![part] })
    }

    fn redirect(&mut self, redirect: &ast::IoRedirect) -> Read<Redirect> {
        let (fd, kind, target) = match redirect {
            ast::IoRedirect::File(fd, kind, target) => {
                let target = match target {
                    ast::IoFileRedirectTarget::Filename(word) | ast::IoFileRedirectTarget::Duplicate(word) => {
                        self.word(&word.value)?
                    }
                    ast::IoFileRedirectTarget::Fd(number) => self.word(&number.to_string())?,
                    ast::IoFileRedirectTarget::ProcessSubstitution(kind, subshell) => self.process(kind, subshell)?,
                };
                (*fd, redirect_kind(kind, &target), target)
            }
            ast::IoRedirect::HereDocument(fd, heredoc) => {
                let body = &heredoc.doc.value;
                let body = if heredoc.requires_expansion { self.heredoc(body)? } else { Word::verbatim(body) };
                (*fd, RedirectKind::Heredoc, body)
            }
            ast::IoRedirect::HereString(fd, word) => (*fd, RedirectKind::HereString, self.word(&word.value)?),
            ast::IoRedirect::OutputAndError(word, true) => (None, RedirectKind::Append, self.word(&word.value)?),
            ast::IoRedirect::OutputAndError(word, false) => (None, RedirectKind::Write, self.word(&word.value)?),
        };
        Ok(Redirect { fd, kind, target })
    }

    fn compound(&mut self, command: &ast::CompoundCommand) -> Read<Compound> {
        use ast::CompoundCommand as Form;
        let mut words = Vec::new();
        let (kind, bodies) = match command {
            Form::Subshell(subshell) => (CompoundKind::Subshell, vec![&subshell.list]),
            Form::BraceGroup(group) => (CompoundKind::Group, vec![&group.list]),
            Form::WhileClause(clause) | Form::UntilClause(clause) => {
                (CompoundKind::While, vec![&clause.0, &clause.1.list])
            }
            Form::IfClause(clause) => {
                let others = clause.elses.iter().flatten().flat_map(|it| it.condition.iter().chain([&it.body]));
                (CompoundKind::If, [&clause.condition, &clause.then].into_iter().chain(others).collect())
            }
            Form::ForClause(clause) => {
                for value in clause.values.iter().flatten() {
                    words.push(self.word(&value.value)?);
                }
                (CompoundKind::For { variable: clause.variable_name.clone() }, vec![&clause.body.list])
            }
            Form::ArithmeticForClause(clause) => {
                for expression in [&clause.initializer, &clause.condition, &clause.updater].into_iter().flatten() {
                    words.push(self.opaque_word(&expression.value)?);
                }
                (CompoundKind::For { variable: String::new() }, vec![&clause.body.list])
            }
            Form::CaseClause(clause) => {
                for word in [&clause.value].into_iter().chain(clause.cases.iter().flat_map(|case| &case.patterns)) {
                    words.push(self.word(&word.value)?);
                }
                (CompoundKind::Case, clause.cases.iter().filter_map(|case| case.cmd.as_ref()).collect())
            }
            Form::Arithmetic(arithmetic) => {
                words.push(self.opaque_word(&arithmetic.expr.value)?);
                (CompoundKind::Arithmetic, Vec::new())
            }
            Form::Coprocess(coprocess) => return self.coprocess(&coprocess.body),
        };
        let bodies = bodies.into_iter().map(|list| self.list(list)).collect::<Read<_>>()?;
        Ok(Compound { kind, words, bodies, redirects: Vec::new() })
    }

    fn coprocess(&mut self, command: &ast::Command) -> Read<Compound> {
        let commands = vec![self.nested(|reader| reader.command(command))?];
        let pipeline = Pipeline { joint: Joint::Sequence, commands, background: true, negated: false, timed: false };
        let bodies = vec![Script { pipelines: vec![pipeline] }];
        Ok(Compound { kind: CompoundKind::Coprocess, words: Vec::new(), bodies, redirects: Vec::new() })
    }

    fn test(&mut self, expression: &ast::ExtendedTestExpr) -> Read<Compound> {
        use ast::ExtendedTestExpr as Test;
        let mut words = Vec::new();
        let mut pending = vec![expression];
        while let Some(expression) = pending.pop() {
            match expression {
                Test::And(left, right) | Test::Or(left, right) => pending.extend([&**right, &**left]),
                Test::Not(inner) | Test::Parenthesized(inner) => pending.push(inner),
                Test::UnaryTest(_, operand) => words.push(self.word(&operand.value)?),
                Test::BinaryTest(ast::BinaryPredicate::StringMatchesRegex, text, regex) => {
                    words.extend([self.word(&text.value)?, self.opaque_word(&regex.value)?]);
                }
                Test::BinaryTest(_, left, right) => words.extend([self.word(&left.value)?, self.word(&right.value)?]),
            }
        }
        Ok(Compound { kind: CompoundKind::Test, words, bodies: Vec::new(), redirects: Vec::new() })
    }
}

fn redirect_kind(kind: &ast::IoFileRedirectKind, target: &Word) -> RedirectKind {
    use ast::IoFileRedirectKind as Kind;
    let is_descriptor = |text: String| text.trim_end_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    match kind {
        Kind::Read => RedirectKind::Read,
        Kind::Append => RedirectKind::Append,
        Kind::ReadAndWrite => RedirectKind::ReadWrite,
        Kind::DuplicateInput => RedirectKind::Duplicate,
        Kind::DuplicateOutput if target.literal().is_some_and(is_descriptor) => RedirectKind::Duplicate,
        Kind::DuplicateOutput | Kind::Write | Kind::Clobber => RedirectKind::Write,
    }
}
