/// The most letters of a user's text that a message repeats.
const EXCERPT_LETTERS: usize = 60;

/// A user's text, short and without control codes, to be shown in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let shown = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let more = text.chars().nth(EXCERPT_LETTERS).map(|_| '…');
    shown.take(EXCERPT_LETTERS).chain(more).collect()
}

/// Says that `word` is no known `what`, with the nearest choice or else a list of them.
pub(crate) fn unknown<'a>(
    what: &str,
    word: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> String {
    let word = excerpt(word);
    format!("unknown {what} `{word}`; {}", burgage_generators::suggestion(&word, choices))
}
