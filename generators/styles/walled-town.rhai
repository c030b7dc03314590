// A block as a little walled town: a wall with towers and gates, and houses within.

fn suits(node) {
    node.outline.len() <= 6 && node.height > 13 && node.margin(0, 0) > 22
}

fn generate(node) {
    node.built_in_without(["building"]);

    // The outline, drawn in towards the middle to clear the pavement.
    let shrink = 1 - 9 / node.margin(0, 0);
    let corners = node.outline.map(|point| [point[0] * shrink, point[1] * shrink]);
    for (corner, index) in corners {
        wall(node, corner, corners[(index + 1) % corners.len()]);
    }
    for corner in corners {
        let foot = [corner[0], 0, corner[1]];
        node.add(cylinder(2.2, 0, 9).moved(foot), "stone");
        node.add(hull([[-2.6, 9, 0], [-1.8, 9, 1.8], [0, 9, 2.6], [1.8, 9, 1.8], [2.6, 9, 0], [1.8, 9, -1.8],
                       [0, 9, -2.6], [-1.8, 9, -1.8], [0, 12.5, 0]]).moved(foot), "tile");
    }

    for x in range(-48, 48, 12) {
        for z in range(-48, 48, 12) {
            if node.margin((x + 4) / shrink, (z + 3.5) / shrink) * shrink > 9 {
                node.building([[x, z], [x + 8, z], [x + 8, z + 7], [x, z + 7]], "house", node.pick([1, 2]));
            }
        }
    }
}

// A battlemented wall from one corner to the next, with a gate in its middle.
fn wall(node, from, to) {
    let length = hypot(to[0] - from[0], to[1] - from[1]);
    let yaw = atan(from[1] - to[1], to[0] - from[0]).to_degrees();
    let start = [from[0], 0, from[1]];
    node.add(box([0, 0, -0.6], [length, 5, 0.6]).turned(yaw).moved(start), "stone");
    for along in range(0.0, length - 1, 2.0) {
        node.add(box([along, 5, -0.6], [along + 1, 5.9, 0.6]).turned(yaw).moved(start), "stone");
    }
    node.cut(box([length / 2 - 1.5, 0, -1], [length / 2 + 1.5, 3.4, 1]).turned(yaw).moved(start));
}
