// A church on a building's plot: a tower on the street, and a nave with benches behind it.
// X runs along the front, Z into the plot, and Y up from the street.

fn suits(node) {
    let x = node.width / 2;
    node.height > 14 && node.margin(x - 3.6, node.depth - 1) > 0.4 && node.margin(x + 3.6, node.depth - 1) > 0.4
        && node.margin(x - 3.6, 1) > 0.4 && node.margin(x + 3.6, 1) > 0.4 && node.depth > 10
}

// A pointed arch, `width` across X and `length` along Z.
fn arch(width, height, length) {
    let points = [];
    for z in [0, length] {
        for side in [-0.5, 0.5] {
            points += [[side * width, 0, z], [side * width, height - width * 0.8, z], [side * width * 0.6, height - width * 0.3, z]];
        }
        points.push([0, height, z]);
    }
    hull(points)
}

fn generate(node) {
    let stone = node.pick(["stone #b9ae98", "stone #a89f92", "stone #b58f78"]);
    let x = node.width / 2;
    let back = node.depth - 1;
    let belfry = node.height * 0.68;

    node.add(box([x - 3.6, 0, 3], [x + 3.6, 5.5, back]), stone);
    node.add(hull([[x - 3.9, 5.5, 3], [x + 3.9, 5.5, 3], [x, 9.3, 3],
                   [x - 3.9, 5.5, back], [x + 3.9, 5.5, back], [x, 9.3, back]]), "slate");
    node.add(box([x - 1.9, 0, 0.5], [x + 1.9, belfry, 4.3]), stone);
    node.add(hull([[x - 2.1, belfry, 0.3], [x + 2.1, belfry, 0.3], [x - 2.1, belfry, 4.5],
                   [x + 2.1, belfry, 4.5], [x, node.height, 2.4]]), "slate #4f7d6c");

    node.cut(arch(6.2, 7.6, back - 4.9).moved([x, 0.1, 4.4]), "indoor plaster");
    node.cut(arch(1.8, 3.4, 4.5).moved([x, 0.1, 0.4]));
    node.cut(arch(1, 2.2, 4).moved([x, belfry - 2.8, 0.4]));
    node.cut(arch(1.6, 4, 1).moved([x, 2, back - 0.9]));
    for z in range(5.6, back - 1.2, 1.8) {
        node.cut(arch(0.8, 2.8, 7.4).turned(90).moved([x - 3.7, 1.8, z]));
        node.prop("bench", [x - 1.7, 0.1, z], 0);
        node.prop("bench", [x + 1.7, 0.1, z], 0);
    }
}
