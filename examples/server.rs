//! A server with no window, and two clients over loopback, in lockstep. The second joins late, and
//! is sent the edits and the simulation's state. Every tick, each checks that it agrees with the server.
//!
//! `cargo run --release --example server`

use std::{collections::HashMap, error::Error, net::SocketAddr, thread, time::Duration};

use burgage::{
    Batch, City, CityWays, Shape, World,
    glam::{DVec2, DVec3},
    io::{decode_log, encode_log, encode_transaction, replay_transaction},
    physics::{Controls, Simulation, Step, WalkerId},
};
use message_io::{
    events::EventReceiver,
    network::{Endpoint, Transport},
    node::{self, NodeHandler, NodeTask, StoredNetEvent, StoredNodeEvent},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const TICKS: u64 = 360;
/// The ticks on which the first client blasts the street, and on which the second is let in.
const BLAST: u64 = 60;
const LATE: u64 = 90;
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Serialize, Deserialize)]
enum FromServer {
    Welcome { you: WalkerId, log: Vec<u8>, state: Vec<u8> },
    Tick(Tick, u64),
    Goodbye,
}

/// All that happens before one tick, in this order.
#[derive(Default, Serialize, Deserialize)]
struct Tick {
    controls: Vec<(WalkerId, Controls)>,
    blasts: Vec<(DVec3, Vec<u8>)>,
    joins: Option<DVec3>,
}

/// What a client wants on the next tick.
#[derive(Serialize, Deserialize)]
struct Wish {
    controls: Controls,
    blast: Option<DVec3>,
}

/// What the server and each client all run.
struct Game {
    world: World,
    simulation: Simulation,
    street: (DVec3, DVec3),
}

impl Game {
    fn new() -> Outcome<Self> {
        let city = City::new(7);
        let ((feet, heading), ways) = (city.street_near(DVec2::ZERO), CityWays::new(city.clone()));
        let simulation = Simulation::new().with_people(ways.clone()).with_traffic(ways);
        let world = World::builder(city).physics_mesher(Simulation::mesher).build()?;
        Ok(Self { world, simulation, street: (feet, DVec3::new(heading.x, 0.0, heading.y)) })
    }

    /// Plays a tick, and gives the walker who joined on it.
    fn play(&mut self, tick: &Tick) -> Outcome<Option<WalkerId>> {
        for &(walker, controls) in &tick.controls {
            self.simulation.control(walker, controls)?;
        }
        for (centre, transaction) in &tick.blasts {
            let mut log = self.world.log().clone();
            replay_transaction(&mut log, transaction)?;
            self.world.set_log(log);
            self.simulation.blast(*centre, 4.0, 10.0)?;
        }
        let joined = tick.joins.map(|feet| self.simulation.add_walker(feet)).transpose()?;
        while self.simulation.step(&mut self.world) == Step::Waiting {
            let changes = self.world.wait(Duration::from_millis(5))?;
            changes.iter().for_each(|change| self.simulation.apply(change));
        }
        Ok(joined)
    }
}

struct Socket {
    handler: NodeHandler<()>,
    events: EventReceiver<StoredNodeEvent<()>>,
    _task: NodeTask,
}

impl Socket {
    fn new() -> Self {
        let (handler, listener) = node::split();
        let (_task, events) = listener.enqueue();
        Self { handler, events, _task }
    }

    fn send(&self, to: Endpoint, message: &impl Serialize) -> Outcome {
        self.handler.network().send(to, &postcard::to_stdvec(message)?);
        Ok(())
    }

    fn receive<T: DeserializeOwned>(&mut self) -> Outcome<(Endpoint, T)> {
        loop {
            match self.events.receive_timeout(PATIENCE).ok_or("nothing came")?.network() {
                StoredNetEvent::Message(from, bytes) => {
                    return Ok((from, postcard::from_bytes(&bytes)?));
                }
                StoredNetEvent::Disconnected(_) => return Err("the other end has gone".into()),
                _ => {}
            }
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.handler.stop();
    }
}

fn serve(socket: &mut Socket) -> Outcome<u64> {
    let mut game = Game::new()?;
    // A client knocks with no wish.
    let mut knocking =
        vec![socket.receive::<Option<Wish>>()?.0, socket.receive::<Option<Wish>>()?.0];
    let mut players = HashMap::<Endpoint, WalkerId>::new();
    for number in 0..TICKS {
        let mut tick = Tick::default();
        let mut log = game.world.log().clone();
        for _ in 0..players.len() {
            let (from, wish) = socket.receive::<Option<Wish>>()?;
            let Wish { controls, blast } = wish.ok_or("a player knocked again")?;
            tick.controls.push((players[&from], controls));
            if let Some(centre) = blast {
                let mut batch = Batch::new().with_collapse().with_rubble();
                batch.cut(Shape::sphere(1.5).at(centre));
                let transaction =
                    game.world.snapshot().check(&game.simulation.follow_props(batch))?;
                let id = log.commit(transaction.clone());
                tick.blasts.push((centre, encode_transaction(id, &transaction)?));
            }
        }
        let newcomer = knocking.pop_if(|_| number == 0 || number == LATE);
        tick.joins = newcomer.map(|_| game.street.0);
        let joined = game.play(&tick)?;
        let news = FromServer::Tick(tick, game.simulation.fingerprint().to_bits());
        players.keys().try_for_each(|&player| socket.send(player, &news))?;
        if let Some((newcomer, you)) = newcomer.zip(joined) {
            let (log, state) = (encode_log(game.world.log())?, game.simulation.to_bytes()?);
            println!(
                "tick {number}: a player joins, and is sent {} kB",
                (log.len() + state.len()) / 1000
            );
            socket.send(newcomer, &FromServer::Welcome { you, log, state })?;
            players.insert(newcomer, you);
        }
    }
    players.keys().try_for_each(|&player| socket.send(player, &FromServer::Goodbye))?;
    Ok(game.simulation.fingerprint().to_bits())
}

fn join(address: SocketAddr) -> Outcome<u64> {
    let (mut game, mut socket, mut own) = (Game::new()?, Socket::new(), None);
    let (server, _) = socket.handler.network().connect_sync(Transport::FramedTcp, address)?;
    socket.send(server, &None::<Wish>)?;
    loop {
        match socket.receive()?.1 {
            FromServer::Welcome { you, log, state } => {
                game.world.set_log(decode_log(&log)?);
                game.simulation.restore(&state, |_| None)?;
                own = Some(you);
            }
            FromServer::Tick(tick, fingerprint) => {
                game.play(&tick)?;
                if game.simulation.fingerprint().to_bits() != fingerprint {
                    return Err(format!("out of step on tick {}", game.simulation.tick()).into());
                }
            }
            FromServer::Goodbye => return Ok(game.simulation.fingerprint().to_bits()),
        }
        let feet = own.and_then(|own| game.simulation.walker(own)).ok_or("no walker")?.position();
        let blast = (game.simulation.tick() == BLAST).then_some(feet + game.street.1 * 8.0);
        socket.send(server, &Some(Wish { controls: Controls::walk(game.street.1), blast }))?;
    }
}

fn main() -> Outcome {
    let mut socket = Socket::new();
    let (_, address) = socket.handler.network().listen(Transport::FramedTcp, "127.0.0.1:0")?;
    let clients = [(); 2].map(|()| thread::spawn(move || join(address)));
    let fingerprint = serve(&mut socket);
    let agreed = clients.map(|client| client.join().expect("a client panicked"));
    let agreed = agreed.into_iter().collect::<Outcome<Vec<_>>>()?;
    let fingerprint = fingerprint?;
    assert_eq!(agreed, [fingerprint; 2]);
    println!("after {TICKS} ticks, the server and both clients have {fingerprint:016x}");
    Ok(())
}

#[test]
fn the_server_and_both_clients_agree() -> Outcome {
    main()
}
