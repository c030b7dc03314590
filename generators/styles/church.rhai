// A church on a building's plot: a tower on the street, and a nave with pews behind it.
// X runs along the front, Z into the plot, and Y up from the street.

const EAVES = 6.2;
const RIDGE = 10.2;

fn suits(node) {
    let x = node.width / 2;
    node.height > 16 && node.margin(x - 3.6, node.depth - 1) > 0.4 && node.margin(x + 3.6, node.depth - 1) > 0.4
        && node.margin(x - 3.6, 1) > 0.4 && node.margin(x + 3.6, 1) > 0.4 && node.depth > 10
}

// A pointed arch, `width` across X and `length` along Z.
fn arch(width, height, length) {
    let points = [];
    for z in [0, length] {
        for side in [-0.5, 0.5] {
            points += [[side * width, 0, z], [side * width, height - width * 0.65, z], [side * width * 0.6, height - width * 0.28, z]];
        }
        points.push([0, height, z]);
    }
    hull(points)
}

// A wedge with its ridge along Z, which reaches `half` to each side.
fn wedge(half, bottom, top, from, to) {
    hull([[-half, bottom, from], [half, bottom, from], [0, top, from], [-half, bottom, to], [half, bottom, to], [0, top, to]])
}

fn generate(node) {
    let stone = node.pick(["stone #b9ae98", "stone #a89f92", "stone #b58f78"]);
    let x = node.width / 2;
    let back = node.depth - 1;
    let belfry = node.height * 0.74;

    node.add(wedge(3.95, EAVES - 0.1, RIDGE, 3.1, back - 0.1).moved([x, 0, 0]), "slate");
    node.add(wedge(3.6, EAVES, RIDGE - 0.35, 3, back).moved([x, 0, 0]), stone);
    node.add(box([x - 3.6, 0, 3], [x + 3.6, EAVES, back]), stone);
    node.add(box([x - 1.9, 0, 0.5], [x + 1.9, belfry, 4.3]), stone);
    node.add(hull([[x - 2.1, belfry, 0.3], [x + 2.1, belfry, 0.3], [x - 2.1, belfry, 4.5],
                   [x + 2.1, belfry, 4.5], [x, node.height, 2.4]]), "slate #4f7d6c");

    node.cut(arch(6.2, 8.5, back - 4.9).moved([x, 0.1, 4.4]), "indoor plaster");
    node.add(box([x - 3.1, 0, 4.4], [x + 3.1, 0.12, back - 0.5]), "indoor paving #a39a8a");
    node.add(box([x - 0.9, 0.12, back - 1.7], [x + 0.9, 1.1, back - 1]), "indoor stone #e4dccb");
    node.cut(arch(1.8, 3.4, 4.5).moved([x, 0.12, 0.4]), "wood #4a3524");
    node.cut(arch(1.2, 2.2, 4).moved([x, belfry - 2.6, 0.4]), "#2b2724");
    node.cut(arch(1.6, 4, 1).moved([x, 2, back - 0.9]));
    node.add(arch(1.6, 4, 0.05).moved([x, 2, back - 0.25]), "glass");
    for z in range(5.6, back - 2.4, 1.8) {
        node.cut(arch(0.8, 2.6, 7.4).turned(90).moved([x - 3.7, 1.8, z]));
        for side in [-1, 1] {
            node.add(arch(0.8, 2.6, 0.05).turned(90).moved([x + side * 3.35, 1.8, z]), "glass");
            let pew = [x + side * 1.8, 0.12, z];
            node.add(box([-1, 0, -0.2], [1, 0.45, 0.2]).moved(pew), "indoor wood #6b4a2f");
            node.add(box([-1, 0, -0.26], [1, 0.95, -0.2]).moved(pew), "indoor wood #6b4a2f");
        }
    }
}
