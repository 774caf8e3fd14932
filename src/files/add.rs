//! The menu of the ways to get another file.

use super::{FilesProps, commands};
use crate::controls::{Menu, MenuItem};
use crate::importing::Pick;
use crate::playground::use_playground;
use crate::runs::open_transcripts;
use crate::ui::*;
use crate::welcome::{BringDialog, FirstAgentDialog};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Paste,
    FirstAgent,
}

#[component]
pub(super) fn AddMenu(FilesProps { onpick }: &FilesProps) -> Html {
    let (playground, way) = (use_playground(), use_state(|| None::<Way>));
    let take = |next: Option<Way>| {
        let way = way.setter();
        Callback::from(move |()| way.set(next))
    };
    let mut items = vec![
        MenuItem::new(t!(files_menu_paste), take(Some(Way::Paste))),
        MenuItem::new(t!(files_menu_open_files), onpick.reform(|()| Pick::Files)),
        MenuItem::new(t!(files_menu_open_folder), onpick.reform(|()| Pick::Folder))
            .detail(say!(files_menu_open_folder_detail)),
        MenuItem::new(t!(runs_open), open_transcripts(&playground)).detail(say!(runs_open_detail)),
        MenuItem::new(t!(files_first_agent), take(Some(Way::FirstAgent))).detail(say!(files_first_agent_detail)),
    ];
    items.extend(commands::WRITABLE.map(|scope| {
        MenuItem::new(t!(files_new_agent, scope), playground.command(move |now| commands::new_agent(now, scope)))
    }));
    items.extend(
        commands::OTHER_FILES
            .iter()
            .map(|file| MenuItem::new(file.label.text(), playground.command(move |now| commands::new_file(now, file)))),
    );
    items.push(MenuItem::new(t!(files_start_empty), playground.callback(|()| commands::start_empty())));
    html! {
        <>
            <Menu label={t!(files_add)} {items} />
            if *way == Some(Way::Paste) { <BringDialog {onpick} onclose={take(None)} /> }
            if *way == Some(Way::FirstAgent) { <FirstAgentDialog onclose={take(None)} /> }
        </>
    }
}
