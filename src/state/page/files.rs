//! Routing files, collections and the editor.

use std::rc::Rc;

use ninefold::Coord;
use ninefold::link::Link;

use ninefold_scanner::{self as picture, Refusal};

use super::State;
use crate::game::{Collection, CollectionId, Origin};
use crate::protocol::{FILE_LIMIT, Request};
use crate::save::Query;
use crate::state::activity::{Activity, Editor, EditorAction};
use crate::state::dialog::{DialogKind, OpenDialog};
use crate::state::effect::RequestId;
use crate::state::event::File;
use crate::state::feedback::{Marks, Tone};
use crate::state::requests::Owner;
use crate::text::tr;

impl State {
    pub(super) fn take_file(&mut self, file: File) {
        match file {
            File::Backup(text) => {
                self.requests.look_up(Owner::File, Query::Import(text));
                self.note(tr!("import.working"));
            }
            File::Other(name, bytes) if bytes.len() <= FILE_LIMIT => {
                self.requests.ask(Owner::File, Request::Read(name, bytes));
            }
            File::Picture(request) => {
                self.close_dialog();
                self.requests.cancel(Owner::File);
                self.requests.scan(Owner::File, request);
                self.feedback.say(Tone::Plain, &tr!("picture.reading"));
            }
            File::PictureTooLarge => self.refuse(&tr!("picture.too-large")),
            File::Other(..) | File::TooLarge => self.refuse(&tr!("read.too-large")),
            File::Unreadable => self.refuse(&tr!("read.unreadable")),
        }
    }

    pub(super) fn take_scan(
        &mut self,
        id: RequestId,
        request: Rc<picture::Request>,
        reply: Option<picture::Reply>,
    ) {
        if self.requests.close(id).is_none() {
            return;
        }
        match reply {
            Some(Ok(reading)) => self.open_editor(Editor::of_picture(reading), false),
            Some(Err(Refusal::NoGrid)) => {
                self.refuse(&tr!("picture.advice"));
                self.dialog = Some(OpenDialog::corners(request));
            }
            Some(Err(Refusal::NotAPicture)) => self.refuse(&tr!("picture.not-a-picture")),
            Some(Err(Refusal::Damaged)) => self.refuse(&tr!("picture.damaged")),
            Some(Err(Refusal::TooLarge)) => self.refuse(&tr!("picture.too-large")),
            Some(Err(Refusal::OtherSize(rows, columns))) => {
                self.refuse(&tr!("picture.other-size", rows = rows, columns = columns));
                // A faint line, or one that is cut off, makes a classic grid seem nearly its size.
                if rows.abs_diff(9) + columns.abs_diff(9) <= 2 {
                    self.dialog = Some(OpenDialog::corners(request));
                }
            }
            None => self.refuse(&tr!("notice.not-loaded")),
        }
    }

    /// The picture that the editor's puzzle was read from, in four bytes a pixel.
    pub fn picture(&self) -> Option<&Rc<[u8]>> {
        if let Activity::Editor(editor) = &self.activity { editor.picture() } else { None }
    }

    /// Says why something was not done, where the player can see it.
    pub(super) fn refuse(&mut self, cause: &str) {
        self.close_dialog();
        self.feedback.say(Tone::Bad, cause);
    }

    /// Takes the puzzles of a file. Several are a collection, which is kept.
    pub(super) fn take_puzzles(&mut self, collection: Collection) {
        if let [only] = &collection.puzzles[..] {
            let title = if only.title.is_empty() { tr!("editor.read") } else { only.title.clone() };
            return self.look_over(&only.link, Origin::Brought, title, collection.warning);
        }
        self.collection = Rc::new(collection);
        self.requests.look_up(Owner::File, Query::Shelve(Rc::clone(&self.collection)));
    }

    pub(super) fn open_collection(&mut self, id: CollectionId) {
        self.requests.look_up(Owner::File, Query::Collection(id));
    }

    pub(super) fn open_picker(&mut self, is_kept: bool) {
        self.open_dialog(Some(DialogKind::Picker));
        if !is_kept {
            self.note(tr!("picker.not-kept"));
        }
    }

    pub(super) fn use_editor(&mut self, action: EditorAction) {
        match (action, &mut self.activity) {
            (EditorAction::TypeIn, _) => self.requests.look_up(Owner::Editor, Query::Draft),
            (EditorAction::EditGivens, _) => {
                let link = self.session.game().link();
                let editor =
                    Editor::new(&link, Origin::Brought, tr!("editor.title"), String::new());
                self.open_editor(editor, true);
            }
            (EditorAction::Pick(index), _) => self.pick(index),
            (EditorAction::Play, Activity::Editor(editor)) => {
                if let Some(wanted) = editor.finish(&mut self.feedback, &mut self.requests) {
                    self.edited = Some(Box::new(editor.grid().givens()));
                    self.want(wanted);
                }
            }
            (action, Activity::Editor(editor)) => {
                editor.act(action, &mut self.selection, &mut self.feedback, &mut self.requests);
            }
            _ => {}
        }
    }

    pub(super) fn open_editor(&mut self, editor: Editor, is_for_typing: bool) {
        self.close_dialog();
        self.begin(Activity::Play);
        editor.ask_for_verdict(&mut self.requests);
        let first = if is_for_typing { Some(Coord::FIRST) } else { editor.unsure().iter().next() };
        self.activity = Activity::Editor(Box::new(editor));
        self.feedback.mark(Marks::default());
        self.selection.reset();
        if let Some(cell) = first {
            self.selection.go_to(cell);
        }
    }

    fn pick(&mut self, index: usize) {
        let collection = Rc::clone(&self.collection);
        let Some(puzzle) = collection.puzzles.get(index) else { return };
        let title = match puzzle.title.as_str() {
            "" => tr!("editor.numbered", number = index + 1, total = collection.puzzles.len()),
            title => title.into(),
        };
        self.look_over(
            &puzzle.link,
            Origin::Collected(collection.id, index as u32),
            title,
            String::new(),
        );
    }

    fn look_over(&mut self, link: &str, origin: Origin, title: String, warning: String) {
        if let Ok(link) = Link::parse(link) {
            self.open_editor(Editor::new(&link, origin, title, warning), false);
        }
    }
}
