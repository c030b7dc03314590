fn generate(node) {
    node.prop("barrel", [node.width / 2, 0, node.depth / 2], node.random(0, 360));
}
