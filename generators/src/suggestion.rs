/// The most choices that a message lists.
const LISTED_CHOICES: usize = 30;

/// What to tell someone who gave an unknown word: the choices that it may have meant, or else all.
#[doc(hidden)]
pub fn suggestion<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices = Vec::from_iter(choices);
    guess(word, choices.iter().copied()).unwrap_or_else(|| {
        let more = if choices.len() > LISTED_CHOICES { " and more" } else { "" };
        format!("there are {}{more}", choices[..choices.len().min(LISTED_CHOICES)].join(", "))
    })
}

/// Asks whether `word` meant the choices that are near it, if any are.
pub(crate) fn guess<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let (word, choices) = (word.to_lowercase(), Vec::from_iter(choices));
    let nearest = choices.iter().map(|choice| (strsim::osa_distance(&word, choice), *choice)).min();
    let mut meant = Vec::from_iter(
        nearest
            .filter(|(slips, choice)| *slips <= (choice.len() + 1) / 3)
            .map(|(_, choice)| choice),
    );
    let having =
        choices.iter().filter(|choice| choice.split(['-', '_', '.']).any(|part| part == word));
    if having.clone().next().is_some() {
        meant = having.copied().collect();
    }
    (!meant.is_empty()).then(|| format!("did you mean `{}`?", meant.join("` or `")))
}
