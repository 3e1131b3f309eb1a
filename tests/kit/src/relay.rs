//! A way to a database that shows each message of Postgres's protocol to an observer.

use std::sync::Arc;

use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio_postgres::config::Host;
use tokio_util::task::AbortOnDropHandle;

use crate::Database;

pub enum Sender {
    Client,
    Server,
}

/// Given a message's sender, tag and body.
type Observer = dyn Fn(&Sender, u8, &[u8]) + Send + Sync;

pub struct Relay {
    /// A value for `LECTERN_DATABASE_URL`.
    pub url: String,
    pub address: String,
    _relaying: AbortOnDropHandle<()>,
}

async fn pass_on(
    sender: Sender,
    mut from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    observe: &Observer,
) -> io::Result<()> {
    // A client's first message has no tag.
    let mut is_tagged = matches!(sender, Sender::Server);
    loop {
        let tag = if is_tagged { Some(from.read_u8().await?) } else { None };
        let length = from.read_u32().await?;
        let mut body = vec![0; length as usize - 4];
        from.read_exact(&mut body).await?;
        observe(&sender, tag.unwrap_or_default(), &body);
        to.write_all(&[tag.as_slice(), &length.to_be_bytes(), &body].concat()).await?;
        is_tagged = true;
    }
}

async fn join(client: TcpStream, server: impl AsyncRead + AsyncWrite, observe: &Observer) -> io::Result<()> {
    client.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) = (client.into_split(), io::split(server));
    tokio::select! {
        ended = pass_on(Sender::Client, io::BufReader::new(from_client), to_server, observe) => ended,
        ended = pass_on(Sender::Server, io::BufReader::new(from_server), to_client, observe) => ended,
    }
}

impl Database {
    pub async fn relay(&self, observer: impl Fn(&Sender, u8, &[u8]) + Send + Sync + 'static) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = self.url_at("127.0.0.1", listener.local_addr().unwrap().port()) + " sslmode=disable";
        let address = listener.local_addr().unwrap().to_string();
        let (config, observer) = (self.config(), Arc::new(observer));
        let relaying = async move {
            while let Ok((client, _)) = listener.accept().await {
                let (host, port, observer) =
                    (config.get_hosts()[0].clone(), config.get_ports()[0], observer.clone());
                tokio::spawn(async move {
                    match host {
                        Host::Tcp(host) => {
                            join(client, TcpStream::connect((host, port)).await?, &*observer).await
                        }
                        Host::Unix(folder) => {
                            let socket = folder.join(format!(".s.PGSQL.{port}"));
                            join(client, UnixStream::connect(socket).await?, &*observer).await
                        }
                    }
                });
            }
        };
        Relay { url, address, _relaying: AbortOnDropHandle::new(tokio::spawn(relaying)) }
    }
}
