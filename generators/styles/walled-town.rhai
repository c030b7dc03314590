// A block as a little walled town: a wall with towers and gates, and houses within.

fn suits(node) {
    node.outline.len() <= 6 && node.height > 13 && node.margin(0, 0) > 22
}

fn generate(node) {
    node.built_in_without(["building", "trees"]);

    // The outline, drawn in towards the middle to clear the pavement.
    let shrink = 1 - 9 / node.margin(0, 0);
    let corners = node.outline.map(|point| [point[0] * shrink, point[1] * shrink]);
    node.add(prism(corners, 0, 0.03), "cobble #8a8174");
    for (corner, index) in corners {
        wall(node, corner, corners[(index + 1) % corners.len()]);
    }
    for corner in corners {
        let foot = [corner[0], 0, corner[1]];
        node.add(cylinder(2.2, 0, 9).moved(foot), "stone");
        node.add(hull([[-2.6, 9, 0], [-1.8, 9, 1.8], [0, 9, 2.6], [1.8, 9, 1.8], [2.6, 9, 0], [1.8, 9, -1.8],
                       [0, 9, -2.6], [-1.8, 9, -1.8], [0, 12.5, 0]]).moved(foot), "tile");
    }

    // The houses stand in rows along the first wall.
    let angle = atan(corners[1][1] - corners[0][1], corners[1][0] - corners[0][0]);
    let turn = |point| [point[0] * cos(angle) - point[1] * sin(angle), point[0] * sin(angle) + point[1] * cos(angle)];
    for x in range(-50, 50, 10) {
        for z in range(-48, 48, 12) {
            let plot = [[x, z], [x + 8, z], [x + 8, z + 7], [x, z + 7]].map(turn);
            if plot.all(|point| node.margin(point[0] / shrink, point[1] / shrink) * shrink > 4) {
                node.building(plot, "house", node.pick([1, 2, 2]), node.pick(["half-timbered", "cottage"]));
            }
        }
    }
}

// A battlemented wall from one corner to the next, with a gate in its middle.
fn wall(node, from, to) {
    let length = hypot(to[0] - from[0], to[1] - from[1]);
    let yaw = atan(from[1] - to[1], to[0] - from[0]).to_degrees();
    let start = [from[0], 0, from[1]];
    node.add(box([0, 0, -0.9], [length, 5, 0.9]).turned(yaw).moved(start), "stone");
    for along in range(0.0, length - 1, 2.0) {
        node.add(box([along, 5, -0.9], [along + 1, 6.1, -0.5]).turned(yaw).moved(start), "stone");
    }
    let gate = [];
    for z in [-1, 1] {
        gate += [[-1.5, 0.03, z], [1.5, 0.03, z], [-1.5, 2.6, z], [1.5, 2.6, z], [-0.9, 3.5, z], [0.9, 3.5, z], [0, 3.9, z]];
    }
    node.cut(hull(gate).moved([length / 2, 0, 0]).turned(yaw).moved(start), "stone #6f675c");
}
