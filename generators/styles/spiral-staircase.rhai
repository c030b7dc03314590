// A lookout: a spiral staircase round a stone newel, as tall as the plot allows.

const RISE = 0.18;
// Degrees from one step to the next.
const TURN = 20;
// The last steps are level, and make the platform.
const PLATFORM = 5;

fn suits(node) {
    node.height > 8 && node.margin(node.width / 2, node.depth / 2) > 2.5
}

// A length of parapet at the edge of one step, which climbs by `rise` to meet the next.
fn parapet(rise) {
    let points = [];
    for y in [0, 1.2] {
        points += [[2.1, y, 0.37], [2.22, y, 0.391], [2.1, y + rise, -0.37], [2.22, y + rise, -0.391]];
    }
    hull(points)
}

fn generate(node) {
    let middle = [node.width / 2, 0, node.depth / 2];
    let steps = ((node.height - 1.5) / RISE).to_int();
    let wood = "wood #7a5638";
    node.add(cylinder(0.4, 0, steps * RISE + 1.4).moved(middle), "stone");

    let tread = prism([[0.2, -0.08], [2.12, -0.42], [2.12, 0.42], [0.2, 0.08]], 0, RISE);
    for step in 0..=steps + PLATFORM {
        let place = [middle[0], min(step, steps) * RISE, middle[2]];
        node.add(tread.turned(step * TURN).moved(place), "stone #c9bfa8");
        // The lowest steps stay open, as the way in.
        if step > 2 {
            node.add(parapet(if step < steps { RISE } else { 0 }).turned(step * TURN).moved(place), wood);
        }
    }
    let end = box([0.3, 0, -0.06], [2.2, 1.2, 0.06]).turned((steps + PLATFORM + 0.5) * TURN);
    node.add(end.moved([middle[0], steps * RISE, middle[2]]), wood);
}
