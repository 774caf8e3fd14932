//! The Scopes panel: for one name, the ladder of scopes and who stands on each rung.

use whichagent_core::{Agent, Scope, Source, Standing, edit};
use whichagent_words::{Message, Words, path};

use super::masked::prose;
use super::origin::{agent_link, link};
use super::{Subject, folded, note, section};
use crate::controls::{Icon, diff};
use crate::files::commands::{WRITABLE, move_agent};
use crate::playground::Playground;
use crate::problems::{icon, tone};
use crate::state::Action;
use crate::ui::*;

/// The most definitions that one rung shows.
const ON_A_RUNG: usize = 8;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let rivals: Vec<Agent> = playground.analysis.ladder(agent.name()).chain(agent.namesakes()).collect();
    let rung = |scope: &Scope| {
        let here: Vec<Agent> = rivals.iter().copied().filter(|rival| rival.scope() == *scope).collect();
        let more = here.len().checked_sub(ON_A_RUNG).filter(|more| *more > 0);
        html! {
            <li class={classes!("rung", here.is_empty().then_some("is-empty"))} data-scope={scope.id()}>
                <span class="rung-scope">{ scope.to_string() }</span>
                <div class="rung-agents">
                    { for here.iter().take(ON_A_RUNG).map(|rival| definition(playground, *rival, agent)) }
                    { for more.map(|more| note(&say!(scopes_more, count = more))) }
                </div>
                { for move_here(playground, agent, *scope) }
            </li>
        }
    };
    html! {
        <>
            { note(&say!(scopes_about)) }
            <ol class="ladder" aria-label={t!(scopes_ladder)}>{ for rungs(playground, agent).iter().map(rung) }</ol>
            { for difference(playground, agent) }
            { folded(t!(scopes_not_shown), html! { <ul class="checks">{ for checks(playground).iter().map(|check| html! { <li>{ prose(check) }</li> }) }</ul> }) }
        </>
    }
}

/// The scopes, strongest first. An added folder has no fixed rank, so it goes where its definition stands.
fn rungs(playground: &Playground, agent: Agent) -> Vec<Scope> {
    let mut scopes: Vec<Scope> = Scope::ALL.iter().copied().filter(|scope| *scope != Scope::Added).collect();
    let from_added = playground.analysis.ladder(agent.name()).map(Agent::scope).skip_while(|it| *it != Scope::Added);
    let rank = from_added.filter_map(|weaker| scopes.iter().position(|scope| *scope == weaker)).next();
    scopes.insert(rank.unwrap_or(scopes.len()), Scope::Added);
    scopes
}

/// A standing as a shape and a word.
pub(super) fn standing_badge(standing: Standing) -> Html {
    let (tone, icon) = look(standing);
    html! { <span class={classes!("badge", tone)}>{ icon }{ standing.to_string() }</span> }
}

fn look(standing: Standing) -> (&'static str, Icon) {
    match standing.severity() {
        None => ("is-ok", Icon::Wins),
        Some(_) if standing == Standing::Shadowed => ("is-neutral", Icon::Shadowed),
        Some(severity) => (tone(severity), icon(severity)),
    }
}

fn definition(playground: &Playground, rival: Agent, shown: Agent) -> Html {
    let standing = rival.standing();
    let is_namesake = rival.name() != shown.name();
    let why = match standing {
        Standing::Wins if is_namesake || rival.scope() == Scope::Plugin => {
            Some(say!(scopes_plugin_prefix, name = rival.name()))
        }
        Standing::Wins | Standing::Shadowed => None,
        _ => Some(rival.verdict().sentence.words()),
    };
    let label = rival.file().map_or(t!(scopes_built_in), Source::name);
    html! {
        <div class={classes!("rung-agent", (rival == shown).then_some("is-shown"))}>
            <p>
                if is_namesake && standing == Standing::Wins { <span class="badge is-neutral">{ t!(scopes_another_name) }</span> }
                else { { standing_badge(standing) } }
                if rival == shown || rival.file().is_none() { <span class="rung-file">{ label }</span> }
                else { <span class="rung-file">{ agent_link(playground, rival, label.into()) }</span> }
            </p>
            { for why.map(|why| html! { <p class="panel-note">{ prose(&why) }</p> }) }
        </div>
    }
}

fn move_here(playground: &Playground, agent: Agent, scope: Scope) -> Option<Html> {
    let can_move = !playground.options.read_only && !playground.options.is_example;
    if !can_move || agent.file().is_none() || scope == agent.scope() || !WRITABLE.contains(&scope) {
        return None;
    }
    let subject = Subject::of(agent);
    let command =
        playground.command(move |analysis| subject.find(analysis).map_or(Action::Dismiss, |it| move_agent(it, scope)));
    let label =
        html! { <>{ t!(scopes_move_here) }<span class="visually-hidden">{ t!(scopes_move_to, scope) }</span></> };
    Some(link(label, command.reform(drop)))
}

/// The shown definition against the winner, or, if it is the winner, the next one against it.
fn difference(playground: &Playground, shown: Agent) -> Option<Html> {
    let (ladder, winner) = (playground.analysis.ladder(shown.name()), playground.analysis.winner(shown.name())?);
    let runner_up = || ladder.filter(|rival| *rival != winner).min_by_key(|rival| !rival.loads());
    let loser = if shown == winner { runner_up()? } else { shown };
    let (unused, used) = (loser.file()?.name(), winner.file()?.name());
    let legend = say!(scopes_difference_legend, unused = path(unused), used = path(used));
    let (before, after) = if (loser.scope() == Scope::Flag) == (winner.scope() == Scope::Flag) {
        (loser.source()?.into(), winner.source()?.into())
    } else {
        (edit::as_fields(loser)?, edit::as_fields(winner)?)
    };
    let body = if before == after {
        note(&say!(scopes_no_difference))
    } else {
        html! { <>{ note(&legend) }{ diff(&before, &after) }</> }
    };
    Some(section(t!(scopes_difference), body))
}

/// What to try when Claude Code does not show an agent that should win.
fn checks(playground: &Playground) -> [Message; 5] {
    let (cwd, release) = (&playground.analysis.workspace().cwd, playground.analysis.release());
    [
        say!(scopes_check_restart),
        say!(scopes_check_folder, folder = path(cwd)),
        say!(scopes_check_version, release = release.version()),
        say!(scopes_check_scopes),
        say!(scopes_check_debug),
    ]
}
