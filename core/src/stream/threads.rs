//! The world's threads, and the channels between them.

use std::{
    io,
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use flume::{Receiver, RecvTimeoutError, Sender};
use parking_lot::{Mutex, MutexGuard};
use rayon::ThreadBuilder;

use super::{
    jobs::{Done, Evaluated, Gathered, Job, Lane, Prepare},
    messages::{Command, Delivery, Event},
    scheduler::Scheduler,
};
use crate::{Change, parallel::pool};

/// How often a busy scheduler looks for commands.
const POLL: Duration = Duration::from_millis(2);

/// One for what a small edit draws, and one for its colliders.
const EXPRESS_THREADS: usize = 2;

/// Commands on their way. While every core is busy, a thread that is woken takes the core of the
/// one that woke it. So a busy scheduler looks in here by itself, and costs the caller no frame.
#[derive(Default)]
struct Mailbox {
    commands: Vec<Command>,
    /// Lists that the caller has emptied. To free one, it might have to wait for the allocator's
    /// lock while a worker that has lost its core holds it.
    spent: Vec<Vec<Change>>,
    is_polled: bool,
}

pub(super) struct Threads {
    /// Its thread holds the lock while it works. Only questions from the caller take it too.
    pub scheduler: Arc<Mutex<Scheduler>>,
    pub deliveries: Receiver<Delivery>,
    mailbox: Arc<Mutex<Mailbox>>,
    events: Sender<Event>,
    handles: Vec<JoinHandle<()>>,
}

impl Threads {
    pub fn start(
        scheduler: Scheduler,
        workers: usize,
        prepare: Option<Box<Prepare>>,
    ) -> io::Result<Self> {
        let (events, inbox) = flume::unbounded();
        let (deliver, deliveries) = flume::unbounded();
        let scheduler = Arc::new(Mutex::new(scheduler));
        let mailbox = Arc::<Mutex<Mailbox>>::default();
        // Declared before the senders, so that on an error they close before it joins.
        let mut threads = Self {
            scheduler: scheduler.clone(),
            deliveries,
            mailbox: mailbox.clone(),
            events: events.clone(),
            handles: Vec::new(),
        };
        let (to_graphics, for_graphics) = flume::unbounded::<Evaluated>();
        let (to_physics, for_physics) = flume::unbounded::<Gathered>();

        let (to_express, for_express) = flume::unbounded::<Job>();
        let prepare = prepare.map(Arc::<Prepare>::from);
        for index in 0..EXPRESS_THREADS {
            let (jobs, prepare) = (for_express.clone(), prepare.clone());
            let report = reporter(&events, Lane::Express);
            threads.spawn(format!("express {index}"), move || {
                jobs.iter().map(|job| job.run_whole(prepare.as_deref())).for_each(report);
            })?;
        }

        let spawn = |worker: ThreadBuilder| {
            threads.spawn(format!("worker {}", worker.index()), || worker.run())
        };
        // Jobs catch their own panics. Without a handler, any other would abort the process.
        let workers = pool(workers).spawn_handler(spawn).panic_handler(drop).build();
        let workers = workers.map_err(io::Error::other)?;
        let outlets = Arc::new((reporter(&events, Lane::Ordinary), to_graphics, to_physics));
        let assign = move |job, lane| {
            if lane == Lane::Express {
                return drop(to_express.send(job));
            }
            let outlets = outlets.clone();
            workers.spawn(move || {
                let (report, graphics, physics) = &*outlets;
                report(match job {
                    Job::Generate(job) => job.run(),
                    Job::Build(job) => pass_on(job.run(), graphics, report),
                    Job::Collide(job) => pass_on(job.run(), physics, report),
                });
            });
        };
        let report = reporter(&events, Lane::Ordinary);
        threads.spawn("graphics".into(), move || {
            for_graphics.iter().map(Evaluated::mesh).for_each(report)
        })?;
        let report = reporter(&events, Lane::Ordinary);
        threads.spawn("physics".into(), move || {
            for_physics.iter().map(|solids| solids.mesh(prepare.as_deref())).for_each(report);
        })?;
        threads.spawn("tree".into(), move || {
            schedule(&scheduler, &mailbox, &inbox, assign, &deliver)
        })?;
        Ok(threads)
    }

    pub fn command(&self, command: Command) {
        let mut mailbox = self.mailbox.lock();
        let wakes = !mailbox.is_polled && mailbox.commands.is_empty();
        mailbox.commands.push(command);
        drop(mailbox);
        if wakes {
            // If the scheduler has died, waiting on the world reports it.
            drop(self.events.send(Event::Mail));
        }
    }

    /// Leaves an emptied list for the scheduler to free.
    pub fn give_back(&self, spent: Vec<Change>) {
        self.mailbox.lock().spent.push(spent);
    }

    fn spawn(&mut self, name: String, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
        self.handles.push(thread::Builder::new().name(format!("burgage {name}")).spawn(work)?);
        Ok(())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        // The scheduler's thread stops the workers as it ends, and their last job the meshers.
        drop(self.events.send(Event::Stop));
        for handle in self.handles.drain(..) {
            drop(handle.join());
        }
    }
}

fn reporter(events: &Sender<Event>, lane: Lane) -> impl Fn(Done) + use<> {
    let events = events.clone();
    move |done| drop(events.send(Event::Done(done, lane)))
}

fn pass_on<T>(evaluated: Result<T, Done>, mesher: &Sender<T>, report: impl Fn(Done)) -> Done {
    match evaluated {
        Ok(work) => drop(mesher.send(work)),
        Err(done) => report(done),
    }
    Done::Passed
}

fn schedule(
    scheduler: &Mutex<Scheduler>,
    mailbox: &Mutex<Mailbox>,
    inbox: &Receiver<Event>,
    mut assign: impl FnMut(Job, Lane),
    deliver: &Sender<Delivery>,
) {
    let (mut alarm, mut commands, mut spent) = (Some(Instant::now()), Vec::new(), Vec::new());
    loop {
        let first = match alarm {
            Some(alarm) => inbox.recv_deadline(alarm),
            None => inbox.recv().map_err(|_| RecvTimeoutError::Disconnected),
        };
        let mut scheduler = scheduler.lock();
        let mut mail = mailbox.lock();
        std::mem::swap(&mut mail.commands, &mut commands);
        std::mem::swap(&mut mail.spent, &mut spent);
        drop(mail);
        spent.clear();
        commands.drain(..).for_each(|command| scheduler.obey(command));
        for event in first.into_iter().chain(inbox.drain()) {
            match event {
                Event::Mail => {}
                Event::Done(done, lane) => scheduler.receive(done, lane),
                Event::Stop => return,
            }
        }
        drop(deliver.send(scheduler.tick(Instant::now(), &mut assign)));
        let mut mailbox = mailbox.lock();
        mailbox.is_polled = scheduler.is_busy();
        let look = if mailbox.commands.is_empty() {
            mailbox.is_polled.then_some(POLL)
        } else {
            Some(Duration::ZERO)
        };
        drop(mailbox);
        alarm = scheduler.alarm().into_iter().chain(look.map(|wait| Instant::now() + wait)).min();
        MutexGuard::unlock_fair(scheduler);
    }
}
