//! `burgage shot`, run as a user runs it. With no graphics adapter these tests fail.

#![cfg(feature = "command")]

use std::{
    collections::BTreeSet,
    io::Cursor,
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;

fn shot(folder: &Path, args: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_burgage"));
    command.current_dir(folder).arg("shot").args(args.split(' ')).output().unwrap()
}

struct Shot {
    report: Value,
    size: [u32; 2],
    pixels: Vec<[u8; 3]>,
}

impl Shot {
    fn take(args: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let output = shot(folder.path(), &format!("-o a.png --json {args}"));
        let warnings = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !warnings.contains("warning"), "{args}: {warnings}");
        let file = Cursor::new(std::fs::read(folder.path().join("a.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let report = serde_json::from_slice(&output.stdout).unwrap();
        Self { report, size: [info.width, info.height], pixels: bytes.as_chunks().0.to_vec() }
    }

    fn small(args: &str) -> Self {
        Self::take(&format!("--size 160x90 --quality low {args}"))
    }

    fn share(&self, of: impl Fn([i32; 3]) -> bool) -> f64 {
        let count = self.pixels.iter().filter(|pixel| of(pixel.map(i32::from))).count();
        count as f64 / self.pixels.len() as f64
    }

    fn sky(&self) -> f64 {
        self.share(|[r, g, b]| b > 190 && b > r + 25 && b > g)
    }

    /// How many clearly different colours it has.
    fn variety(&self) -> usize {
        self.pixels.iter().map(|pixel| pixel.map(|level| level / 16)).collect::<BTreeSet<_>>().len()
    }

    fn count(&self, field: &str) -> u64 {
        self.report[field].as_u64().unwrap()
    }

    fn point(&self, field: &str) -> String {
        let coordinates = self.report[field].as_array().unwrap();
        coordinates.iter().map(Value::to_string).collect::<Vec<_>>().join(",")
    }
}

#[test]
fn a_street_keeps_within_its_budget_of_calls_and_triangles() {
    let street = Shot::take("--size 960x540");
    assert_eq!(street.size, [960, 540]);
    assert!((0.02..0.6).contains(&street.sky()) && street.variety() > 150);
    assert!(street.count("draw_calls") < 500, "{}", street.report);
    let triangles = street.count("triangles") + street.count("depth_triangles");
    assert!((20_000..1_500_000).contains(&triangles), "{}", street.report);
}

#[test]
fn each_view_shows_its_subject_far_from_the_origin() {
    let [air, country, room, stairs] = ["air", "country", "room", "stairs"]
        .map(|view| Shot::small(&format!("--view {view} --at -1e9,1e9 --seed 2 --detail 4")));
    assert!(air.variety() > 80 && air.count("pieces_drawn") > 50, "{}", air.report);
    assert!(country.share(|[r, g, b]| g > r && g > b + 15) > 0.2);
    for inside in [room, stairs] {
        assert!(inside.sky() < 0.1 && inside.variety() > 20, "{}", inside.report);
        assert!(inside.share(|[r, g, b]| r + g + b > 150) > 0.6, "it is lit");
        assert!(inside.count("pieces_drawn") * 4 < inside.count("pieces"), "{}", inside.report);
    }
}

#[test]
fn the_reported_eye_gives_the_same_picture_on_another_thread_count_and_night_lights_it() {
    let found = Shot::small("--detail 4 --time 23 --threads 1");
    let (eye, target) = (found.point("eye"), found.point("target"));
    let exact =
        Shot::small(&format!("--detail 4 --time 23 --threads 3 --eye {eye} --target {target}"));
    assert!(found.pixels == exact.pixels);
    assert!(found.sky() == 0.0 && found.share(|[r, g, b]| r + g + b < 240) > 0.4);
    assert!(found.share(|[r, _, b]| r > 140 && r > b + 25) > 0.005, "lamps and windows are lit");
}

#[test]
fn bad_flags_say_what_is_wrong_and_leave_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (args, status, words) in [
        ("-o a.png --size 100", 2, "such as 1280x720"),
        ("-o a.png --eye 0,0,0", 2, "--target"),
        ("-o a.png --eye 0,0,0 --target 1,0,0 --view air", 2, "cannot be used"),
        ("-o a.jpg", 2, ".png"),
        ("-o a.png --size 0x100", 1, "0x100"),
        ("-o a.png --size 90000x100", 1, "pixels"),
        ("-o a.png --time 25", 1, "0 to 24"),
        ("-o a.png --time nan", 1, "0 to 24"),
        ("-o a.png --fov -3", 1, "field of view"),
        ("-o a.png --at 1e11,0", 1, "outside the world"),
        ("-o a.png --eye 1,2,3 --target 1,2,3", 1, "no direction"),
        ("-o a.png --view room", 1, "no building"),
        ("-o a.png --view country", 1, "countryside"),
        ("-o missing/a.png", 1, "missing"),
    ] {
        let output = shot(folder.path(), &format!("--world empty {args}"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && message.contains(words),
            "{args}: {message}"
        );
        assert!(
            output.stdout.is_empty() && folder.path().read_dir().unwrap().next().is_none(),
            "{args}"
        );
    }
}
