//! Passes TCP connections on, like a network that can be cut or fall silent.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Clone, Copy, Default)]
enum Condition {
    #[default]
    Sound,
    Cut,
    Silent,
    /// Sound, but for the next connection that carries this text.
    LosingOneAt(&'static str),
}

#[derive(Default)]
struct Network {
    condition: Condition,
    /// Both ends of each connection. They stay open until the network is cut.
    sockets: Vec<TcpStream>,
    /// In both directions, lost ones too.
    bytes_carried: usize,
}

pub(crate) struct Relay {
    pub address: String,
    network: Arc<Mutex<Network>>,
}

impl Relay {
    pub(crate) fn to(target: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            address: listener.local_addr().unwrap().to_string(),
            network: Arc::default(),
        };

        let network = Arc::clone(&relay.network);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let mut locked = network.lock().unwrap();
                if matches!(locked.condition, Condition::Cut) {
                    continue;
                }
                let server = TcpStream::connect(&target).unwrap();
                let is_lost = Arc::default();
                copy_in_background(&client, &server, &network, &is_lost);
                copy_in_background(&server, &client, &network, &is_lost);
                locked.sockets.extend([client, server]);
            }
        });
        relay
    }

    pub(crate) fn cut(&self) {
        let mut network = self.network.lock().unwrap();
        network.condition = Condition::Cut;
        for socket in network.sockets.drain(..) {
            // It may be closed already.
            socket.shutdown(Shutdown::Both).ok();
        }
    }

    /// Connections are accepted. One that carries anything meanwhile is lost for good, and neither end is told.
    pub(crate) fn fall_silent(&self) {
        self.network.lock().unwrap().condition = Condition::Silent;
    }

    pub(crate) fn lose_the_connection_that_carries(&self, text: &'static str) {
        self.network.lock().unwrap().condition = Condition::LosingOneAt(text);
    }

    pub(crate) fn bytes_carried(&self) -> usize {
        self.network.lock().unwrap().bytes_carried
    }

    pub(crate) fn mend(&self) {
        self.network.lock().unwrap().condition = Condition::Sound;
    }
}

impl Network {
    fn loses(&mut self, bytes: &[u8]) -> bool {
        self.bytes_carried += bytes.len();
        match self.condition {
            Condition::Cut | Condition::Silent => true,
            Condition::LosingOneAt(text) if String::from_utf8_lossy(bytes).contains(text) => {
                self.condition = Condition::Sound;
                true
            }
            Condition::Sound | Condition::LosingOneAt(_) => false,
        }
    }
}

fn copy_in_background(
    from: &TcpStream,
    to: &TcpStream,
    network: &Arc<Mutex<Network>>,
    is_lost: &Arc<AtomicBool>,
) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    let network = Arc::clone(network);
    let is_lost = Arc::clone(is_lost);
    to.set_nodelay(true).unwrap();

    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            if network.lock().unwrap().loses(&buffer[..count]) {
                is_lost.store(true, Ordering::SeqCst);
            }
            if !is_lost.load(Ordering::SeqCst) && to.write_all(&buffer[..count]).is_err() {
                break;
            }
        }
        if !is_lost.load(Ordering::SeqCst) {
            to.shutdown(Shutdown::Both).ok();
        }
    });
}
