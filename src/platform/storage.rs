use gloo::utils::window;

use crate::save::Storage;

/// The browser's `localStorage`. Where that is blocked, it holds nothing and refuses every write.
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    /// Opens it.
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| self.0.as_ref()?.key(index).ok()?).collect()
    }
}
