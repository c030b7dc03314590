//! What scripts may use, and their limits. They get no files, no clock and no unseeded randomness.

use std::sync::OnceLock;

use rhai::{Dynamic, Engine, EvalAltResult, INT, OptimizationLevel};

use super::{hints, shapes, steering, values::number, work, workshop};

const MAX_OPERATIONS: u64 = 2_000_000;
/// Steering runs within a tick, for hundreds of people.
const MAX_STEERING_OPERATIONS: u64 = 5000;
const MAX_CALL_DEPTH: usize = 24;
const MAX_ITEMS: usize = 20_000;
const MAX_TEXT_BYTES: usize = 10_000;
const MAX_VARIABLES: usize = 256;

/// The engine for a script that makes nodes, or that `steers` pedestrians.
pub(super) fn for_script(steers: bool, text: &str) -> &'static Engine {
    static ENGINES: [[OnceLock<Engine>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
    // Replacing one operator slows all of them, so only scripts that use `**` pay for it.
    let has_powers = text.contains("**");
    ENGINES[usize::from(steers)][usize::from(has_powers)].get_or_init(|| {
        let mut engine = sandbox(if steers { MAX_STEERING_OPERATIONS } else { MAX_OPERATIONS });
        if steers {
            steering::register(&mut engine);
        } else {
            shapes::register(&mut engine);
            workshop::register(&mut engine);
        }
        if has_powers {
            register_powers(&mut engine);
        }
        engine
    })
}

fn sandbox(operations: u64) -> Engine {
    let mut engine = Engine::new();
    #[allow(deprecated, reason = "Rhai marks it so to say that it may change")]
    engine.on_var(|name, _, context| work::count(name, &context).map(|()| None));
    engine
        .set_max_operations(operations)
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(64, 64)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS)
        .set_max_string_size(MAX_TEXT_BYTES)
        .set_max_variables(MAX_VARIABLES)
        .set_fail_on_invalid_map_property(true)
        .disable_symbol("eval")
        // Standard output belongs to the program.
        .on_print(|text| eprintln!("{text}"))
        .on_debug(|text, _, _| eprintln!("{text}"));
    let no_clock =
        || Err::<(), Box<EvalAltResult>>("a script has no clock, and cannot sleep".into());
    engine
        .register_fn("sleep", move |_: INT| no_clock())
        .register_fn("sleep", move |_: f64| no_clock());
    register_maths(&mut engine);
    engine
}

/// The platform's own functions differ in their last bits, and a world must not.
fn register_maths(engine: &mut Engine) {
    let functions = [
        ("sin", libm::sin as fn(f64) -> f64),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("atan", libm::atan),
        ("sinh", libm::sinh),
        ("cosh", libm::cosh),
        ("tanh", libm::tanh),
        ("asinh", libm::asinh),
        ("acosh", libm::acosh),
        ("atanh", libm::atanh),
        ("exp", libm::exp),
        ("ln", libm::log),
        ("log", libm::log10),
    ];
    for (name, function) in functions {
        engine.register_fn(name, function);
        engine.register_fn(name, move |x: Dynamic| number(&x).map(function));
    }
    engine.register_fn("atan", libm::atan2).register_fn("hypot", libm::hypot);
    engine.register_fn("log", |x: f64, base: f64| libm::log(x) / libm::log(base));
}

fn register_powers(engine: &mut Engine) {
    engine
        .set_fast_operators(false)
        // Or `const A = 2.0 ** 3` would not become the plain value that functions can see.
        .set_optimization_level(OptimizationLevel::Full)
        .register_fn("**", libm::pow)
        .register_fn("**", |x: f64, y: INT| libm::pow(x, y as f64))
        .register_fn("**", |x: INT, y: f64| libm::pow(x as f64, y))
        .register_fn("**=", |x: &mut f64, y: f64| *x = libm::pow(*x, y))
        .register_fn("**=", |x: &mut f64, y: INT| *x = libm::pow(*x, y as f64));
}

/// An error's text, with the limit if it passed one.
pub(super) fn explain(engine: &Engine, error: &EvalAltResult) -> String {
    match error {
        EvalAltResult::ErrorTooManyOperations(_) => {
            format!("over {} operations; does a loop never end?", engine.max_operations())
        }
        EvalAltResult::ErrorStackOverflow(_) => format!("calls go over {MAX_CALL_DEPTH} deep"),
        EvalAltResult::ErrorDataTooLarge(..) => format!(
            "a value is too large: with all that is nested in it, it may hold {MAX_ITEMS} items and {MAX_TEXT_BYTES} bytes of text"
        ),
        EvalAltResult::ErrorTerminated(limit, _) => {
            format!(
                "over {limit} items handled; each use of a list or a map counts all that is in it"
            )
        }
        EvalAltResult::ErrorTooManyVariables(_) => format!("over {MAX_VARIABLES} variables"),
        EvalAltResult::ErrorRuntime(message, _) => message.to_string(),
        EvalAltResult::ErrorFunctionNotFound(call, _) => hints::for_call(call),
        EvalAltResult::ErrorVariableNotFound(name, _) => {
            format!(
                "there is no variable `{name}`; from outside, a function sees only a `const` that is a plain value"
            )
        }
        other => hints::for_property(&other.to_string()).unwrap_or_else(|| other.to_string()),
    }
}
