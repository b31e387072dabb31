//! What a button does.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

/// A value of any type, which only the screen that made it needs to understand. Each screen has an
/// enum of its own, so a new screen adds to no shared list.
#[derive(Clone, Debug)]
pub struct Action {
    /// Tells one button from another, across layouts.
    id: Rc<str>,
    value: Rc<dyn Any>,
}

/// The one action that every screen understands.
#[derive(Clone, Copy, Debug)]
pub struct Back;

impl Action {
    pub fn new<T: Any + Debug>(value: T) -> Action {
        Action { id: format!("{value:?}").into(), value: Rc::new(value) }
    }

    pub fn get<T: Any + Clone>(&self) -> Option<T> {
        self.value.downcast_ref().cloned()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Action) -> bool {
        self.id == other.id && (*self.value).type_id() == (*other.value).type_id()
    }
}
