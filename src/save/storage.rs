//! Somewhere to keep texts by key.

use std::cell::RefCell;
use std::rc::Rc;

/// A store of texts, which other tabs may change at any time.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text, and says whether that worked.
    #[must_use]
    fn set(&self, key: &str, text: &str) -> bool;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// Storage that lasts as long as the page. Its clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<Vec<(String, String)>>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|(stored, _)| stored == key).map(|(_, text)| text.clone())
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.remove(key);
        self.0.borrow_mut().push((key.into(), text.into()));
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|(stored, _)| stored != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
