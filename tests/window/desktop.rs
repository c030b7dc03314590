//! An X server of the test's own, and the demo running on it.

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use serde_json::Value;

/// Only a demo that has hung takes this long; nothing waits for it otherwise.
const PATIENCE: Duration = Duration::from_secs(300);

/// A process that is ended when the test ends, however that comes about.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // SIGTERM lets Xvfb remove its socket and lock.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            let asked = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
            if !asked.is_ok_and(|status| status.success()) {
                _ = self.0.kill();
            }
            _ = self.0.wait();
        }
    }
}

/// The command, in a folder, with no display.
pub fn burgage(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_burgage"));
    command.current_dir(folder).stdin(Stdio::null());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub struct Demo {
    process: Process,
    lines: Receiver<String>,
    /// What it wrote that was not a frame's state.
    remarks: Vec<String>,
    display: String,
    window: String,
    _server: Process,
}

impl Demo {
    /// Starts the demo, and waits until it has loaded and has the keyboard and the mouse.
    pub fn start(folder: &Path, args: &[&str]) -> Self {
        Self::with_keyboard("us", folder, args)
    }

    /// The same, on a server with another layout of keys.
    pub fn with_keyboard(layout: &str, folder: &Path, args: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "800x600x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb must be installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim().parse::<u32>().expect("Xvfb did not start"));
        // The server takes its layout from the keyboard that was last used, so xdotool's goes first.
        for words in [&["xdotool", "key", "shift"][..], &["setxkbmap", layout]] {
            let status = Command::new(words[0]).args(&words[1..]).env("DISPLAY", &display).status();
            assert!(status.is_ok_and(|status| status.success()), "{words:?} failed");
        }

        let mut command = burgage(folder);
        command
            .args(["walk", "--trace", "--json", "--size", "320x200", "--quality", "low"])
            .args(args);
        command.env("DISPLAY", &display).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let (sender, lines) = channel();
        let errors = BufReader::new(process.0.stderr.take().unwrap());
        std::thread::spawn(move || {
            errors.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let mut demo = Self {
            process,
            lines,
            remarks: Vec::new(),
            display,
            window: String::new(),
            _server: server,
        };
        demo.until("the first view", |state| state["loading"] == false);
        demo.window = demo.xdotool("search --name ^burgage$").trim().into();
        demo.xdotool("windowfocus --sync WINDOW");
        demo.until("the focus", |state| state["focused"] == true);
        demo.xdotool("mousemove --window WINDOW 250 60 click 1");
        demo.until("the mouse to be taken", |state| state["has_mouse"] == true);
        demo
    }

    /// Runs xdotool on the test's own server. `WINDOW` stands for the demo's.
    pub fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        command
            .args(words.replace("WINDOW", &self.window).split(' '))
            .env("DISPLAY", &self.display);
        let output = command.output().expect("xdotool must be installed");
        assert!(output.status.success(), "xdotool {words}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Offers a file's text on the clipboard of the test's own server, while the result is kept.
    pub fn copy(&self, file: &Path) -> impl Drop + use<> {
        let xclip = |args: &[&str]| {
            let mut command = Command::new("xclip");
            command.args(["-selection", "clipboard"]).args(args).env("DISPLAY", &self.display);
            command
        };
        let owner = xclip(&["-quiet"]).arg(file).stderr(Stdio::null()).spawn();
        let (owner, deadline) =
            (Process(owner.expect("xclip must be installed")), Instant::now() + PATIENCE);
        while !xclip(&["-out"]).output().unwrap().status.success() {
            assert!(Instant::now() < deadline, "xclip does not take the clipboard");
        }
        owner
    }

    /// The first state from now on that passes a test.
    pub fn until(&mut self, what: &str, mut test: impl FnMut(&Value) -> bool) -> Value {
        let (deadline, mut state) = (Instant::now() + PATIENCE, Value::Null);
        loop {
            let left = deadline.checked_duration_since(Instant::now());
            let Some(line) = left.and_then(|left| self.lines.recv_timeout(left).ok()) else {
                panic!(
                    "waited in vain for {what}; the last state was {state}, after {:#?}",
                    self.remarks
                );
            };
            match serde_json::from_str(&line) {
                Ok(fresh) if test(&fresh) => return fresh,
                Ok(fresh) => state = fresh,
                Err(_) => self.remarks.push(line),
            }
        }
    }

    /// Does something, and waits for its effect.
    pub fn after(&mut self, words: &str, test: impl FnMut(&Value) -> bool) -> Value {
        self.xdotool(words);
        self.until(&format!("the effect of `{words}`"), test)
    }

    /// Opens the map, and waits until it has been laid out.
    pub fn open_map(&mut self) {
        let opened = self.after("key m", |state| state["has_mouse"] == false)["frame"].as_u64();
        self.until("the map", |state| state["frame"].as_u64() > opened.map(|frame| frame + 2));
    }

    /// Quits by the keys, and gives the summary.
    pub fn quit(mut self) -> Value {
        self.xdotool("key ctrl+q");
        let deadline = Instant::now() + PATIENCE;
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            assert!(Instant::now() < deadline, "it does not quit");
            self.remarks.extend((!line.starts_with('{')).then_some(line));
        }
        assert!(Instant::now() < deadline, "it hangs while quitting");
        let mut summary = String::new();
        self.process.0.stdout.take().unwrap().read_to_string(&mut summary).unwrap();
        assert!(self.process.0.wait().unwrap().success(), "{:#?}", self.remarks);
        assert!(!self.remarks.iter().any(|line| line.contains("panicked")), "{:#?}", self.remarks);
        serde_json::from_str(&summary).unwrap()
    }

    /// The pixels that the server shows in the window.
    pub fn pixels(&self) -> Vec<[u8; 4]> {
        let mut command = Command::new("xwd");
        command.args(["-silent", "-display", &self.display, "-id", &self.window]);
        let dump = command.output().expect("xwd, from x11-apps, must be installed").stdout;
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
        let (bytes_a_line, height) = (field(12), field(5));
        dump[dump.len() - bytes_a_line * height..].as_chunks().0.to_vec()
    }
}
