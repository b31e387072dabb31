//! The screens that are open, from the front page up to the one that takes the input.

use super::{Action, Menu};

/// What a screen asks of the stack.
pub enum Change<S> {
    Push(S),
    Pop,
    Replace(S),
    /// Closes this screen, and has the one under it carry out the action.
    Answer(Action),
    /// Closes every screen that would lose nothing by it, and then pushes this one.
    Open(S),
    /// Closes every screen but the first.
    Home,
}

struct Layer<S> {
    screen: S,
    menu: Menu,
    /// Tells this screen from every other that has been open.
    id: u32,
}

/// It always has a screen: the first cannot be closed.
pub struct Stack<S> {
    layers: Vec<Layer<S>>,
    opened: u32,
}

impl<S> Stack<S> {
    pub fn new(first: S) -> Stack<S> {
        let mut stack = Stack { layers: Vec::new(), opened: 0 };
        stack.push(first);
        stack
    }

    /// Each screen with its id, from the top down.
    pub fn screens(&self) -> impl Iterator<Item = (u32, &S)> {
        self.layers.iter().rev().map(|layer| (layer.id, &layer.screen))
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut S> {
        self.layers.iter_mut().find(|layer| layer.id == id).map(|layer| &mut layer.screen)
    }

    pub fn top_id(&self) -> u32 {
        self.layers[self.layers.len() - 1].id
    }

    pub fn top(&self) -> (&S, &Menu) {
        let Layer { screen, menu, .. } = &self.layers[self.layers.len() - 1];
        (screen, menu)
    }

    pub fn top_mut(&mut self) -> (&mut S, &mut Menu) {
        let last = self.layers.len() - 1;
        let Layer { screen, menu, .. } = &mut self.layers[last];
        (screen, menu)
    }

    /// Returns any action that the new top screen must carry out. `holds_work` says whether
    /// closing a screen would lose something.
    pub fn apply(&mut self, change: Change<S>, holds_work: impl Fn(&S) -> bool) -> Option<Action> {
        self.top_mut().1.release_all();
        let under_top = self.layers.len() - 1;
        let (kept, pushed, answer) = match change {
            Change::Push(screen) => (self.layers.len(), Some(screen), None),
            Change::Pop => (under_top, None, None),
            Change::Replace(screen) => (under_top, Some(screen), None),
            Change::Answer(action) => (under_top, None, Some(action)),
            Change::Open(screen) => {
                let busy = self.layers.iter().rposition(|layer| holds_work(&layer.screen));
                (busy.map_or(1, |index| index + 1), Some(screen), None)
            }
            Change::Home => {
                self.layers[0].menu = Menu::default();
                (1, None, None)
            }
        };
        self.layers.truncate(kept.max(1));
        pushed.into_iter().for_each(|screen| self.push(screen));
        answer
    }

    fn push(&mut self, screen: S) {
        self.opened += 1;
        self.layers.push(Layer { screen, menu: Menu::default(), id: self.opened });
    }
}
