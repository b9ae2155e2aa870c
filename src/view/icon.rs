//! The icons.

/// A small drawing in one stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it stands for")]
pub enum Icon {
    Automatic,
    Back,
    Bad,
    Calendar,
    Center,
    Chain,
    Chart,
    Clear,
    Close,
    Color,
    Copy,
    Corner,
    Delete,
    Erase,
    Expert,
    Fill,
    Filter,
    Forward,
    Games,
    Good,
    Hint,
    Insert,
    Keys,
    Leap,
    Learn,
    List,
    Menu,
    More,
    Paint,
    Pairs,
    Path,
    Pause,
    Picture,
    Play,
    Print,
    Redo,
    Remove,
    Restart,
    Rush,
    Settings,
    Share,
    Strong,
    Switch,
    Train,
    Undo,
    Weak,
    Why,
}

impl Icon {
    /// Its SVG path data, in a box of 24 by 24.
    pub fn path(self) -> &'static str {
        match self {
            Self::Automatic => "M4 4h16v16H4zM8.5 16 12 8l3.5 8M10 13.5h4",
            Self::Back => "m15 5-7 7 7 7",
            Self::Bad => "M12 3 2 20h20zM12 10v4M12 17v.1",
            Self::Calendar => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
            Self::Center => "M4 4h16v16H4zM9.5 10v4M14.5 10v4",
            Self::Chain => {
                "M4 19 9 5M15 19l5-14M10.9 9.4l.3.7M12.8 13.9l.3.7M4 18a1 1 0 1 0 .01 0M9 4a1 1 0 1 0 .01 0M15 18a1 1 0 1 0 .01 0M20 4a1 1 0 1 0 .01 0"
            }
            Self::Chart => "M5 20v-7M12 20V4M19 20V9",
            Self::Clear => "M4 4h16v16H4zM9 9l6 6M15 9l-6 6",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Color => "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z",
            Self::Copy => "M9 9h11v11H9zM15 5V4H4v11h1",
            Self::Corner => "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
            Self::Erase => "M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6",
            Self::Expert => "m12 3 2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
            Self::Fill => {
                "M5.5 5.5h1v1h-1zM11.5 5.5h1v1h-1zM17.5 5.5h1v1h-1zM5.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM17.5 11.5h1v1h-1zM5.5 17.5h1v1h-1zM11.5 17.5h1v1h-1zM17.5 17.5h1v1h-1z"
            }
            Self::Filter => "M3 5h18l-7 8v7l-4-2v-5z",
            Self::Forward => "m9 5 7 7-7 7",
            Self::Games => "M6 3h12v18l-6-5-6 5z",
            Self::Good => "m4 13 5 5L20 6",
            Self::Hint => "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
            Self::Insert => "M4 5v14M8 12h12M15 7l5 5-5 5",
            Self::Keys => "M2 6h20v12H2zM6 10h0M10 10h0M14 10h0M18 10h0M8 14h8",
            Self::Leap => "M3 19C5 3 17 3 20 18M15 15l5 4 2-6",
            Self::Learn => "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
            Self::List => "M4 6h0M4 12h0M4 18h0M9 6h11M9 12h11M9 18h11",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::More => {
                "M5 11.4a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M19 11.4a.6.6 0 1 0 .01 0"
            }
            Self::Paint => "M3 8a5 5 0 1 0 10 0A5 5 0 1 0 3 8M13 13h8v8h-8z",
            Self::Pairs => "M4 4h16v16H4zM9 8.4a.6.6 0 1 0 .01 0M15 14.4a.6.6 0 1 0 .01 0",
            Self::Path => "M3 20h6v-6h6V8h6V3",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Picture => "M3 5h18v14H3zM3 16l5-5 6 8M12 16l4-3 5 4M16 9h.1",
            Self::Play => "M8 5v14l11-7z",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Redo => "m15 4 5 5-5 5M20 9H10a5 5 0 0 0 0 11h3",
            Self::Remove => "M4 5v14M21 12H8M13 7l-5 5 5 5",
            Self::Restart => "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
            Self::Rush => "M4 13.5a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 9v4.5l3 2M9.5 2.5h5",
            Self::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
            Self::Strong => {
                "M5 19 19 5M5 17.5a1.5 1.5 0 1 0 .01 0v1.5M19 3.5a1.5 1.5 0 1 0 .01 0v1.5"
            }
            Self::Switch => "M4 8h15l-4-4M20 16H5l4 4",
            Self::Train => {
                "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12h.1"
            }
            Self::Undo => "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3",
            Self::Weak => {
                "M9.4 14.6l.7-.7M13.9 10.1l.7-.7M5 17.5a1.5 1.5 0 1 0 .01 0v1.5M19 3.5a1.5 1.5 0 1 0 .01 0v1.5"
            }
            Self::Why => "M7.5 8.5a4.5 4.5 0 1 1 7 3.8c-1.6 1-2.5 1.7-2.5 3.7M12 20h.1",
        }
    }
}
