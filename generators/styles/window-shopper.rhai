// A pedestrian who stops at shop windows. Use it with kind = "pedestrian".
// Their memory is the number of steps to take before the next window can tempt them.
fn steer(person) {
    if person.memory > 0 {
        person.remember(person.memory - 1);
        person.walk(1);
    } else if person.beside == "shops" && person.random(0, 1) < person.habit {
        person.look();
        person.stand(person.random(3, 9));
        person.remember(6);
    } else {
        // They slow down along the shops.
        person.walk(1, if person.beside == "shops" { 0.7 } else { 1 });
    }
}
