//! The Ninefold page.
