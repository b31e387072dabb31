//! Showing the checker's findings, each with its fix if it has one.

use std::mem::discriminant;

use macroquad::color::Color;

use super::{Choice, Editor, Tool, spacing};
use crate::context::{Context, Notice};
use crate::editor::{Edit, Fix, Part};
use crate::math::Vec2;
use crate::screens::Node;
use crate::track::{Cause, Problem, Severity, Track, TrackFile};
use crate::ui::Icon;
use crate::ui::palette::{ORANGE, RED, WHITE};
use crate::ui::widgets::{button, column, label};
use crate::words::{finding_in_editor, text};

pub struct Finding {
    pub problem: Problem,
    pub at: Option<Vec2>,
    pub subject: Option<Part>,
    pub fix: Option<Fix>,
}

impl Finding {
    /// Errors differ from warnings in shape as well as in colour.
    pub fn sign(&self) -> (Icon, Color) {
        match self.problem.severity {
            Severity::Error => (Icon::Error, RED),
            Severity::Warning => (Icon::Warning, ORANGE),
        }
    }

    pub(super) fn of(problem: Problem, file: &TrackFile, track: &Track) -> Finding {
        let subject = Part::of_key(&problem.key, file);
        Finding {
            at: problem.at.or(subject.and_then(|subject| subject.position(file))),
            fix: Fix::of(&problem, file, track),
            subject,
            problem,
        }
    }

    /// Whether it is still the same fault as `earlier`, though its figures may have changed.
    pub(super) fn continues(&self, earlier: &Problem) -> bool {
        let is_alike = match (&self.problem.cause, &earlier.cause) {
            (Cause::Breach(now), Cause::Breach(then)) => discriminant(now) == discriminant(then),
            (Cause::Flaw(now, _), Cause::Flaw(then, _)) => discriminant(now) == discriminant(then),
            (now, then) => now == then,
        };
        is_alike && self.problem.key == earlier.key
    }
}

pub fn card(editor: &Editor, index: usize) -> Option<Node> {
    let findings = editor.preview.findings();
    let (finding, number, count) = (findings.get(index)?, index + 1, findings.len());
    let heading = match finding.problem.severity {
        Severity::Error => label(text!("editor-error", number = number, count = count), 14.0, RED),
        Severity::Warning => {
            label(text!("editor-warning", number = number, count = count), 14.0, ORANGE)
        }
    };
    let words = label(finding_in_editor(&finding.problem, finding.at.is_some()), 12.5, WHITE);
    let fix = finding.fix.as_ref().map(|fix| button(Choice::Fix(fix.clone()), fix.into()));
    Some(column([heading.centred(), words.centred()]).with(fix).gap(3.0))
}

impl Editor {
    pub(super) fn show_finding(&mut self, number: usize, context: &mut Context) {
        self.refresh();
        let findings = self.preview.findings();
        let Some(index) = number.checked_rem(findings.len()) else {
            let notice = Notice::good(text!("editor-no-findings"));
            return context.notice = Some(notice.saying(text!("editor-no-findings-advice")));
        };
        let (finding, screen) = (&findings[index], context.size());
        finding.at.inspect(|&at| self.canvas.close_in(at, spacing::road_area(screen), screen));
        self.draft.select(finding.subject);
        (self.finding, self.tool, self.bots) = (Some(index), Tool::Select, None);
    }

    /// The first finding about the selection, or else the one that stops the track being built.
    pub(super) fn own_finding(&self) -> Option<usize> {
        let is_chosen = |subject: Part| {
            self.draft.chosen().is_some_and(|it| it == subject || it.item.whole() == subject)
        };
        let mut findings = self.preview.findings().iter();
        let own = findings.position(|finding| finding.subject.is_some_and(is_chosen));
        own.or((!self.preview.is_current).then_some(0))
    }

    pub(super) fn apply_fix(&mut self, fix: Fix) {
        // The track may have changed since the button was laid out.
        self.refresh();
        if self.preview.findings().iter().any(|finding| finding.fix.as_ref() == Some(&fix)) {
            self.draft.apply(&Edit::Fix(fix));
        }
    }
}
