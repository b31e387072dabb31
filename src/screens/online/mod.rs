//! The way in to online play: hosting, opening or joining a room, the boards, and which server.

use super::parts::sheet;
use super::room::RoomScreen;
use super::text_entry::TextEntry;
use super::track_list::{Purpose, TrackList};
use super::{Change, Node, Screen, push};
use crate::context::{Context, Notice};
use crate::net::{Invitation, ServerAddress};
use crate::ui::palette::SLATE;
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{Text, text};

#[derive(Clone, Debug)]
enum Choice {
    Host,
    StopHosting,
    Open,
    Join,
    Code(String),
    Boards,
    Server,
    Address(String),
}

pub struct OnlineScreen;

fn can_host(context: &Context) -> bool {
    context.launch.network.iter().any(|network| network.can_host())
}

fn host(context: &mut Context) -> Option<()> {
    let refuse = |why: String| Notice::bad(text!("online-cannot-host")).saying(Text::user(&why));
    let hosting = context.launch.network.as_ref()?.host();
    context.online.hosting = Some(hosting.map_err(|why| context.notice = Some(refuse(why))).ok()?);
    context.open_room()
}

fn join(code: &str, context: &mut Context) -> Option<()> {
    if let Some(Ok(invitation)) = Invitation::find_in(code) {
        return context.join_room(invitation, true);
    }
    let notice = Notice::bad(text!("online-bad-code")).saying(text!("online-bad-code-why"));
    let code = code.parse().map_err(|_| context.notice = Some(notice)).ok()?;
    context.join_room(Invitation { server: context.server()?, code }, false)
}

/// An empty address forgets the server. A whole link joins its room too.
fn name_server(address: &str, context: &mut Context) -> Option<Change> {
    let server = address.parse::<ServerAddress>().ok();
    if server.is_none() && !address.trim().is_empty() {
        let notice = Notice::bad(text!("online-bad-address"));
        context.notice = Some(notice.saying(text!("online-bad-address-why")));
        return None;
    }
    (context.settings.online.server, context.online.visited) =
        (server.map(|server| server.to_string()), None);
    push(RoomScreen::by_link(Invitation::find_in(address)?.ok()?, context)?)
}

impl Screen for OnlineScreen {
    fn name(&self) -> &'static str {
        "online"
    }

    fn layout(&self, context: &Context) -> Node {
        let (server, is_hosting) = (context.server(), context.online.hosting.is_some());
        let host = (can_host(context) && !is_hosting).then(|| {
            card(Choice::Host, Icon::House, text!("online-host"), text!("online-host-line"))
        });
        let on_server = server.iter().flat_map(|_| {
            [
                card(Choice::Open, Icon::Plus, text!("online-open"), text!("online-open-line")),
                card(Choice::Join, Icon::Friends, text!("online-join"), text!("online-join-line")),
                card(
                    Choice::Boards,
                    Icon::Podium,
                    text!("online-boards"),
                    text!("online-boards-line"),
                ),
            ]
        });
        let name = server.as_ref().map_or(text!("online-server-none"), |it| Text::user(it.host()));
        let last = match is_hosting {
            true => {
                let line = text!("online-stop-hosting-line", server = name);
                card(Choice::StopHosting, Icon::House, text!("online-stop-hosting"), line)
            }
            false => card(Choice::Server, Icon::Globe, text!("online-server"), name),
        };
        let advice = match context.launch.is_browser {
            true => text!("online-needs-server"),
            false => text!("online-no-server"),
        };
        let advice = server.is_none().then(|| label(advice, 13.5, SLATE).centred());
        sheet(text!("online"), column(advice).with(on_server).with(host).with([last]), context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            Choice::Host => host(context)?,
            Choice::Open => context.open_room()?,
            Choice::Code(code) if code.trim().is_empty() => return None,
            Choice::Code(code) => join(&code, context)?,
            Choice::StopHosting => {
                (context.online.hosting, context.online.visited) = (None, None);
                return None;
            }
            Choice::Join => {
                let answer = |code| Action::new(Choice::Code(code));
                return push(TextEntry::new("", ServerAddress::MAX_CHARS, answer).for_address());
            }
            Choice::Boards => return push(TrackList::new(Purpose::Board, context)),
            Choice::Server => {
                let named = context.settings.online.server.clone().unwrap_or_default();
                let answer = |address| Action::new(Choice::Address(address));
                return push(
                    TextEntry::new(&named, ServerAddress::MAX_CHARS, answer).for_address(),
                );
            }
            Choice::Address(address) => return name_server(&address, context),
        }
        push(RoomScreen::new(context)?)
    }
}
