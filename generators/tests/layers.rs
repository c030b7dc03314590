//! The crate's folders read as its pipeline does.

use std::{fs, path::Path};

fn sources(path: &Path) -> Vec<std::path::PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The first names of the paths in what follows a `crate::`.
fn roots(text: &str) -> Vec<String> {
    let word = |text: &str| {
        text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect()
    };
    let (mut depth, mut found) = (0, vec![word(text)]);
    for (at, letter) in text.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        match (depth, letter) {
            (0, _) => break,
            (1, '{' | ',') => found.push(word(&text[at + 1..])),
            _ => {}
        }
    }
    found.into_iter().filter(|word: &String| !word.is_empty()).collect()
}

#[test]
fn each_folder_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let order = Vec::from_iter(lib.lines().filter_map(|line| {
        line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
    }));
    let (mut faults, mut uses) = (Vec::new(), 0);
    for (place, folder) in order.iter().enumerate().filter(|(_, name)| root.join(name).is_dir()) {
        for path in sources(&root.join(folder))
            .iter()
            .filter(|path| !path.to_string_lossy().ends_with("tests.rs"))
        {
            let text = fs::read_to_string(path).unwrap();
            let code = text
                .lines()
                .take_while(|line| *line != "mod tests {")
                .filter(|line| !line.trim_start().starts_with("//"));
            for used in Vec::from_iter(code).join("\n").split("crate::").skip(1).flat_map(roots) {
                uses += 1;
                if !order[..=place].contains(&&used[..]) {
                    faults.push(format!("{} uses {used}", path.display()));
                }
            }
        }
    }
    assert!(uses > 200 && faults.is_empty(), "{faults:#?}");
}
