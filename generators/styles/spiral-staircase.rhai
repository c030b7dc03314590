// A lookout: a spiral staircase round a stone newel, as tall as the plot allows.

fn suits(node) {
    node.height > 8 && node.margin(node.width / 2, node.depth / 2) > 2.5
}

fn generate(node) {
    let middle = [node.width / 2, 0, node.depth / 2];
    let rise = 0.18;
    let steps = ((node.height - 1.5) / rise).to_int();
    node.add(cylinder(0.4, 0, steps * rise + 1.2).moved(middle), "stone");

    let tread = prism([[0.2, -0.08], [2.2, -0.45], [2.2, 0.45], [0.2, 0.08]], 0, rise);
    let parapet = box([2.1, 0, -0.42], [2.25, 1.2, 0.42]);
    for step in 0..steps {
        let place = [middle[0], step * rise, middle[2]];
        node.add(tread.turned(step * 20).moved(place), "stone #c9bfa8");
        // The lowest steps stay open, as the way in.
        if step > 2 {
            node.add(parapet.turned(step * 20).moved(place), "wood #7a5638");
        }
    }
}
