//! The subcommands that read and write files, run as a user would run them.

#![cfg(feature = "command")]

mod building;
mod edit;
mod fingerprints;
mod format_1;
mod format_2;
mod places;
mod real_places;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;

/// A folder in which the command runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_burgage"));
        command.args(line.split(' ')).current_dir(self.0.path());
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        command
    }

    fn run(&self, line: &str) -> (Output, String) {
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        (output, said)
    }

    fn json(&self, line: &str) -> Value {
        let (output, said) = self.run(&format!("{line} --json"));
        assert!(output.status.success(), "{line}: {said}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Holds that it fails with this status and these words, prints no result, and leaves no file.
    fn fails(&self, line: &str, status: i32, words: &str) {
        let before = self.files();
        let (output, said) = self.run(line);
        assert!(output.status.code() == Some(status) && said.contains(words), "{line}: {said}");
        assert_eq!((output.stdout.len(), self.files()), (0, before), "{line}");
    }

    /// The JSON chunk of a binary glTF file.
    fn gltf(&self, name: &str) -> Value {
        let bytes = fs::read(self.path(name)).unwrap();
        let length = u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
        serde_json::from_slice(&bytes[20..20 + length]).unwrap()
    }
}
