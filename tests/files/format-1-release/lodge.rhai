// The house that would have been there, with a stone pier at one corner.
const HEIGHT = 2.0 ** 1.5;

fn generate(node) {
    node.add(box([-0.4, 0, -0.4], [0.1, HEIGHT, 0.1]), "stone");
    node.built_in();
}
