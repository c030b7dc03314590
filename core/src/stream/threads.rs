//! The world's threads, and the channels between them.

use std::{
    io,
    sync::Arc,
    thread::{self, JoinHandle},
    time::Instant,
};

use flume::{Receiver, RecvTimeoutError, Sender};
use parking_lot::{Mutex, MutexGuard};

use super::{
    jobs::{Done, Evaluated, Gathered, Job, Prepare},
    messages::{Command, Delivery, Event},
    scheduler::Scheduler,
};

pub(super) struct Threads {
    /// Its thread holds the lock while it works. Only questions from the caller take it too.
    pub scheduler: Arc<Mutex<Scheduler>>,
    pub deliveries: Receiver<Delivery>,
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
        // Declared before the senders, so that on an error they close before it joins.
        let mut threads = Self {
            scheduler: scheduler.clone(),
            deliveries,
            events: events.clone(),
            handles: Vec::new(),
        };
        let (assign, jobs) = flume::unbounded();
        let (to_graphics, for_graphics) = flume::unbounded::<Evaluated>();
        let (to_physics, for_physics) = flume::unbounded::<Gathered>();

        for number in 0..workers {
            let (jobs, report) = (jobs.clone(), reporter(&events));
            let (graphics, physics) = (to_graphics.clone(), to_physics.clone());
            threads.spawn(format!("worker {number}"), move || {
                for job in jobs {
                    report(match job {
                        Job::Generate(job) => job.run(),
                        Job::Build(job) => pass_on(job.run(), &graphics, &report),
                        Job::Collide(job) => pass_on(job.run(), &physics, &report),
                    });
                }
            })?;
        }
        let report = reporter(&events);
        threads.spawn("graphics".into(), move || {
            for_graphics.iter().map(Evaluated::mesh).for_each(report)
        })?;
        let report = reporter(&events);
        threads.spawn("physics".into(), move || {
            for_physics.iter().map(|solids| solids.mesh(prepare.as_deref())).for_each(report);
        })?;
        threads.spawn("tree".into(), move || schedule(&scheduler, &inbox, &assign, &deliver))?;
        Ok(threads)
    }

    pub fn command(&self, command: Command) {
        // If the scheduler has died, waiting on the world reports it.
        drop(self.events.send(Event::Command(command)));
    }

    fn spawn(&mut self, name: String, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
        self.handles.push(thread::Builder::new().name(format!("burgage {name}")).spawn(work)?);
        Ok(())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        // The scheduler's thread closes the workers' channel as it ends, and they the meshers'.
        drop(self.events.send(Event::Stop));
        for handle in self.handles.drain(..) {
            drop(handle.join());
        }
    }
}

fn reporter(events: &Sender<Event>) -> impl Fn(Done) + use<> {
    let events = events.clone();
    move |done| drop(events.send(Event::Done(done)))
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
    inbox: &Receiver<Event>,
    assign: &Sender<Job>,
    deliver: &Sender<Delivery>,
) {
    let mut alarm = Some(Instant::now());
    loop {
        let first = match alarm {
            Some(alarm) => inbox.recv_deadline(alarm),
            None => inbox.recv().map_err(|_| RecvTimeoutError::Disconnected),
        };
        let mut scheduler = scheduler.lock();
        for event in first.into_iter().chain(inbox.drain()) {
            match event {
                Event::Command(command) => scheduler.obey(command),
                Event::Done(done) => scheduler.receive(done),
                Event::Stop => return,
            }
        }
        if let Some(delivery) = scheduler.tick(Instant::now(), &mut |job| drop(assign.send(job))) {
            drop(deliver.send(delivery));
        }
        alarm = scheduler.alarm();
        MutexGuard::unlock_fair(scheduler);
    }
}
