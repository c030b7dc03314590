/// The most letters of a user's text that a message repeats.
const EXCERPT_LETTERS: usize = 60;

/// The most choices that a message lists.
const LISTED_CHOICES: usize = 30;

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
    let choices: Vec<&str> = choices.into_iter().collect();
    let lower = word.to_lowercase();
    let nearest = choices.iter().map(|choice| (strsim::osa_distance(&lower, choice), choice)).min();
    match nearest {
        Some((slips, choice)) if slips <= (choice.len() + 1) / 3 => {
            format!("unknown {what} `{word}`; did you mean `{choice}`?")
        }
        _ => {
            let listed = choices[..choices.len().min(LISTED_CHOICES)].join(", ");
            let more = if choices.len() > LISTED_CHOICES { " and more" } else { "" };
            format!("unknown {what} `{word}`; there are {listed}{more}")
        }
    }
}
