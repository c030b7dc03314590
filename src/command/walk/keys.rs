//! What the keys and buttons mean.

use burgage::glam::{DVec2, DVec3};
use winit::keyboard::KeyCode;

use super::tools::Tool;

/// Something that the player asks for once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Fly,
    /// A door or a car, or in a galaxy the picked star.
    Use,
    Lock,
    SwitchLights,
    Lift(i32),
    Throw,
    Choose(Tool),
    NextShape,
    NextMaterial,
    /// Steps of the wheel: the tool's size, or the speed among the stars.
    Scale(f64),
    Press,
    Release,
    Cancel,
    Undo,
    Redo,
    Hours(f64),
    NextLens,
    FreezeObserver,
}

/// What a key asks of the window and the HUD.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Help,
    Panel,
    Map,
    Escape,
    PrintAddress,
    Fullscreen,
    LoseDevice,
    Quit,
}

/// The list on screen.
pub const HELP: &[(&str, &str)] = &[
    ("W A S D", "walk"),
    ("Shift", "run"),
    ("Space", "jump"),
    ("F", "fly; Space up, C down"),
    ("E", "open a door, or take a car"),
    ("K  L", "lock a door; switch the light"),
    ("Click", "use the tool; hold to preview"),
    ("Right click", "throw a crate"),
    ("Z  Y", "undo, redo"),
    ("M", "map, addresses and routes"),
    ("Tab", "panel"),
    ("[  ]", "time of day"),
    ("V", "colour nodes and cells"),
    ("O", "leave the observer behind"),
    ("Esc", "free the mouse"),
    ("Ctrl Q", "quit"),
    ("H", "hide these keys"),
];

/// The list in a galaxy.
pub const HELP_AMONG_STARS: &[(&str, &str)] = &[
    ("W A S D", "fly; Space up, C down"),
    ("Shift", "faster"),
    ("Wheel", "set the speed"),
    ("Click", "read about a star"),
    ("M", "go to a star's id"),
    ("Tab", "panel"),
    ("O", "leave the observer behind"),
    ("Esc", "free the mouse"),
    ("Ctrl Q", "quit"),
    ("H", "hide these keys"),
];

/// The key that actions take a press for. One that types a Latin letter is that letter, wherever
/// the layout has it. The keys that move go by their place unless Ctrl is held, and so do all others.
pub fn named(place: KeyCode, typed: Option<&str>, control: bool) -> KeyCode {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let moves = !control && matches!(place, KeyW | KeyA | KeyS | KeyD | KeyC);
    match typed.map(str::as_bytes) {
        Some(&[letter]) if letter.is_ascii_alphabetic() && !moves => {
            LETTERS[usize::from(letter.to_ascii_lowercase() - b'a')]
        }
        _ => place,
    }
}

pub fn command(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::KeyF => Command::Fly,
        KeyCode::KeyE => Command::Use,
        KeyCode::PageUp | KeyCode::KeyU => Command::Lift(1),
        KeyCode::PageDown | KeyCode::KeyJ => Command::Lift(-1),
        KeyCode::KeyK => Command::Lock,
        KeyCode::KeyL => Command::SwitchLights,
        KeyCode::KeyB => Command::Choose(Tool::Blast),
        KeyCode::KeyG => Command::Throw,
        KeyCode::Digit1 => Command::Choose(Tool::Cut),
        KeyCode::Digit2 => Command::Choose(Tool::Add),
        KeyCode::Digit3 => Command::Choose(Tool::Paint),
        KeyCode::KeyQ | KeyCode::Digit4 => Command::NextShape,
        KeyCode::KeyR => Command::NextMaterial,
        KeyCode::Equal => Command::Scale(1.0),
        KeyCode::Minus => Command::Scale(-1.0),
        KeyCode::KeyZ => Command::Undo,
        KeyCode::KeyY => Command::Redo,
        KeyCode::BracketLeft => Command::Hours(-0.5),
        KeyCode::BracketRight => Command::Hours(0.5),
        KeyCode::KeyV => Command::NextLens,
        KeyCode::KeyO => Command::FreezeObserver,
        _ => return None,
    })
}

pub fn shortcut(key: KeyCode, control: bool) -> Option<Shortcut> {
    Some(match key {
        KeyCode::KeyQ if control => Shortcut::Quit,
        KeyCode::KeyH | KeyCode::F1 => Shortcut::Help,
        KeyCode::Tab => Shortcut::Panel,
        KeyCode::KeyM => Shortcut::Map,
        KeyCode::Escape => Shortcut::Escape,
        KeyCode::KeyP => Shortcut::PrintAddress,
        KeyCode::F9 => Shortcut::LoseDevice,
        KeyCode::F11 => Shortcut::Fullscreen,
        _ => return None,
    })
}

impl Command {
    /// Whether holding its key down asks for it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Scale(_) | Self::Undo | Self::Redo | Self::Hours(_) | Self::Lift(_))
    }
}

/// All that the player has done since the last frame.
#[derive(Default)]
pub struct Input {
    held: Vec<KeyCode>,
    /// A key that goes down and up within one slow frame still counts for that frame.
    tapped: Vec<KeyCode>,
    /// In the mouse's own counts, right and down.
    pub mouse: DVec2,
    pub commands: Vec<Command>,
}

impl Input {
    pub fn press(&mut self, key: KeyCode) {
        self.held.push(key);
        self.tapped.push(key);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.held.retain(|&held| held != key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn end_frame(&mut self) {
        *self = Self { held: std::mem::take(&mut self.held), ..Self::default() };
    }

    /// The way to go: right, up and back.
    pub fn way(&self) -> DVec3 {
        DVec3::new(
            self.axis(KeyCode::KeyA, KeyCode::KeyD),
            self.axis(KeyCode::KeyC, KeyCode::Space),
            self.axis(KeyCode::KeyW, KeyCode::KeyS),
        )
    }

    /// The way to turn, by the arrow keys: right and down.
    pub fn turn(&self) -> DVec2 {
        DVec2::new(
            self.axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
            self.axis(KeyCode::ArrowUp, KeyCode::ArrowDown),
        )
    }

    pub fn hurries(&self) -> bool {
        self.is_down(KeyCode::ShiftLeft) || self.is_down(KeyCode::ShiftRight)
    }

    fn axis(&self, less: KeyCode, more: KeyCode) -> f64 {
        f64::from(i8::from(self.is_down(more)) - i8::from(self.is_down(less)))
    }

    fn is_down(&self, key: KeyCode) -> bool {
        self.held.contains(&key) || self.tapped.contains(&key)
    }
}
