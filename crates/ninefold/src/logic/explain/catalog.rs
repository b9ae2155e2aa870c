//! The Fluent messages of one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// While a message is formatted, an argument that names something stands in it as its key between
/// two of this private-use character. That tells where each phrase falls and which grammatical
/// form it takes, whatever the language's order of words.
const MARK: char = '\u{E000}';

pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    /// The language's tag chooses its plural rules. A message that does not parse is left out.
    pub fn new(tag: &str, text: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The invisible marks around each argument would end up in the command's output.
        bundle.set_use_isolating(false);
        bundle.add_function("FORM", in_form).expect("a new bundle has no functions");
        let parsed = FluentResource::try_new(text.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(rest, _)| rest));
        Self(bundle)
    }

    /// A message with its arguments filled in, unless it is missing or asks for something that is.
    pub fn message(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.0.get_message(id)?.value()?, Vec::new());
        let text = self.0.format_pattern(pattern, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// `FORM($cells, "dative")` in a message.
fn in_form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(key), FluentValue::String(form)] if key.starts_with(MARK) => {
            placeholder(&format!("{}:{form}", key.trim_matches(MARK))).into()
        }
        // A number has just one form.
        _ => arguments.first().cloned().unwrap_or(FluentValue::Error),
    }
}

pub fn placeholder(key: &str) -> String {
    format!("{MARK}{key}{MARK}")
}

/// A piece of a formatted message.
pub enum Piece<'a> {
    Words(&'a str),
    /// The form is empty unless the message asks for one.
    Placeholder {
        key: &'a str,
        form: &'a str,
    },
}

pub fn pieces(message: &str) -> impl Iterator<Item = Piece<'_>> {
    message.split(MARK).enumerate().map(|(index, piece)| {
        if index % 2 == 0 {
            return Piece::Words(piece);
        }
        let (key, form) = piece.split_once(':').unwrap_or((piece, ""));
        Piece::Placeholder { key, form }
    })
}
