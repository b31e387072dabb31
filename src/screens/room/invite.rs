//! A room's link, to be scanned, read out or copied.

use std::rc::Rc;

use qrcode::{EcLevel, QrCode};

use super::close_with_room;
use crate::context::{Context, Notice, Request};
use crate::net::Invitation;
use crate::screens::parts::tall_dialog;
use crate::screens::{Change, Node, Picture, Screen};
use crate::ui::palette::{INK, RED, SLATE};
use crate::ui::widgets::*;
use crate::ui::{Action, Back};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
struct CopyLink;

#[derive(Clone)]
pub struct Invite {
    pub invitation: Invitation,
    code: Option<Rc<QrCode>>,
}

impl Invite {
    pub fn to(invitation: &Invitation) -> Invite {
        // A screen has no smudges, so the least correction gives the largest modules.
        let code = QrCode::with_error_correction_level(invitation.to_string(), EcLevel::L);
        Invite { invitation: invitation.clone(), code: code.ok().map(Rc::new) }
    }

    /// The code, with what to do with it or why that will not work.
    pub fn panel(&self, context: &Context) -> Node {
        let (server, hosting) = (&self.invitation.server, context.online.hosting.as_ref());
        let is_local =
            ["localhost", "127.", "[::1]"].iter().any(|it| server.host().starts_with(it));
        let advice = match hosting.filter(|hosting| hosting.address == *server) {
            _ if is_local => label(text!("invite-only-here"), 12.0, RED),
            Some(hosting) if !hosting.has_site => label(text!("invite-no-site"), 12.0, RED),
            _ => label(text!("invite-scan"), 12.0, SLATE),
        };
        let side = (context.size().y - 205.0).clamp(110.0, 190.0);
        let address = label(Text::user(server.host()), 12.5, INK).centred().max_lines(2);
        column(self.code.clone().map(|code| picture(Picture::QrCode(code)).height(side)))
            .with([address, advice.centred()])
            .gap(2.0)
    }
}

impl Screen for Invite {
    fn name(&self) -> &'static str {
        "invite"
    }

    fn layout(&self, context: &Context) -> Node {
        let title = text!("room-title", code = Text::user(&self.invitation.code.spaced()));
        let buttons =
            even_row([button(CopyLink, text!("invite-copy")), button(Back, text!("done"))]);
        tall_dialog(title, self.panel(context), buttons, 0.0, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let CopyLink = action.get()?;
        let notice = Notice::good(text!("share-link-copied")).saying(text!("invite-copied"));
        context.outbox.copy_notice = Some(notice);
        context.request(Request::Copy(self.invitation.to_string()));
        None
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        close_with_room(context)
    }
}
