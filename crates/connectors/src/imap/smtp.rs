//! Mail submission (RFC 6409), split at the one step after which a mail may have left.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use openduet_net::{AddressGuard, Credentials};
use secrecy::ExposeSecret;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

use super::transport::{self, COMMAND_TIMEOUT, OPEN_TIMEOUT, Stream, Trouble, quoted, within};
use super::{Login, Security};

const MAX_REPLY_BYTES: u64 = 64 * 1024;
/// RFC 5321's, without the line's end.
const MAX_COMMAND_BYTES: usize = 510;
/// RFC 5321's. A server that is still scanning the mail sends it whether or not we wait.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(10 * 60);
/// An address literal, since the machine's own name is nobody's business.
const HELLO: &str = "EHLO [127.0.0.1]";
const BAD_CREDENTIALS: [&str; 2] = ["534", "535"];
/// The first digits of replies.
const DONE: u8 = b'2';
const GO_ON: u8 = b'3';

pub(super) struct Smtp {
    stream: BufReader<Box<dyn Stream>>,
    credentials: Credentials,
    /// In upper case, such as `SIZE 1000`.
    extensions: Vec<String>,
}

impl Smtp {
    pub async fn open(guard: &AddressGuard, login: &Login) -> Result<Self, Trouble> {
        within(OPEN_TIMEOUT, async {
            let mut smtp = Self::over(transport::connect(guard, &login.smtp).await?, login);
            smtp.reply(DONE).await?;
            smtp.greet().await?;
            if login.smtp.security == Security::Starttls {
                smtp.command("STARTTLS", DONE).await.map_err(|_| Trouble::NoStartTls)?;
                // Dropping the buffer drops anything that was slipped in before the handshake.
                smtp = Self::over(transport::encrypt(smtp.stream.into_inner(), &login.smtp).await?, login);
                smtp.greet().await?;
            }
            match smtp.sign_in(login).await {
                Err(Trouble::Refused(why)) if BAD_CREDENTIALS.iter().any(|code| why.starts_with(code)) => {
                    Err(Trouble::Password(why))
                }
                result => result.map(|()| smtp),
            }
        })
        .await
    }

    /// If the server refuses one recipient, the mail goes to none.
    pub async fn announce(&mut self, sender: &str, recipients: &[&str], bytes: usize) -> Result<(), Trouble> {
        // A server that learns too late that a mail is too large may hang up, which would leave doubt.
        let size = if self.offer("SIZE").is_some() { format!(" SIZE={bytes}") } else { String::new() };
        self.command(&format!("MAIL FROM:<{sender}>{size}"), DONE).await?;
        for recipient in recipients {
            self.command(&format!("RCPT TO:<{recipient}>"), DONE).await.map_err(|trouble| match trouble {
                Trouble::Refused(why) => Trouble::Refused(format!("{recipient}: {why}")),
                other => other,
            })?;
        }
        self.command("DATA", GO_ON).await.map(drop)
    }

    pub async fn deliver(mut self, mime: &[u8]) -> Result<(), Trouble> {
        let mut data = Vec::with_capacity(mime.len() + mime.len() / 32);
        for line in mime.strip_suffix(b"\n").unwrap_or(mime).split(|byte| *byte == b'\n') {
            // A line of one dot would end the mail, and what follows would be taken for commands.
            let escape: &[u8] = if line.starts_with(b".") { b"." } else { b"" };
            data.extend([escape, line.strip_suffix(b"\r").unwrap_or(line), b"\r\n"].into_iter().flatten());
        }
        data.extend(b".\r\n");
        within(DELIVERY_TIMEOUT, self.exchange(&data, DONE)).await?;
        let _ = self.stream.write_all(b"QUIT\r\n").await;
        Ok(())
    }

    fn over(stream: Box<dyn Stream>, login: &Login) -> Self {
        Self { stream: BufReader::new(stream), credentials: login.credentials(), extensions: Vec::new() }
    }

    async fn greet(&mut self) -> Result<(), Trouble> {
        let reply = self.command(HELLO, DONE).await?.to_ascii_uppercase();
        // The first line is the server's name.
        self.extensions = reply.lines().skip(1).filter_map(|line| line.get(4..)).map(String::from).collect();
        Ok(())
    }

    /// An extension's parameters, if the server has it.
    fn offer(&self, keyword: &str) -> Option<Vec<&str>> {
        self.extensions.iter().find_map(|line| {
            let mut words = line.split([' ', '=']);
            (words.next() == Some(keyword)).then(|| words.collect())
        })
    }

    /// A relay that asks for no password is given none.
    async fn sign_in(&mut self, login: &Login) -> Result<(), Trouble> {
        let Some(methods) = self.offer("AUTH") else { return Ok(()) };
        let (user, password) = (login.username(), login.password.expose_secret());
        let encode = |text: &str| BASE64_STANDARD.encode(text);
        let steps = if methods.contains(&"PLAIN") {
            let steps = vec!["AUTH PLAIN".to_owned(), encode(&format!("\0{user}\0{password}"))];
            let at_once = steps.join(" ");
            if at_once.len() <= MAX_COMMAND_BYTES { vec![at_once] } else { steps }
        } else if methods.contains(&"LOGIN") {
            vec!["AUTH LOGIN".into(), encode(user), encode(password)]
        } else {
            let methods = quoted(&methods.join(" "), &self.credentials);
            return Err(Trouble::Refused(format!("it takes no password here, only {methods}")));
        };
        for (place, step) in steps.iter().enumerate() {
            self.command(step, if place + 1 == steps.len() { DONE } else { GO_ON }).await?;
        }
        Ok(())
    }

    async fn command(&mut self, line: &str, expected: u8) -> Result<String, Trouble> {
        within(COMMAND_TIMEOUT, self.exchange(format!("{line}\r\n").as_bytes(), expected)).await
    }

    async fn exchange(&mut self, bytes: &[u8], expected: u8) -> Result<String, Trouble> {
        self.stream.write_all(bytes).await?;
        self.stream.flush().await?;
        self.reply(expected).await
    }

    async fn reply(&mut self, expected: u8) -> Result<String, Trouble> {
        let (mut reader, mut reply) = ((&mut self.stream).take(MAX_REPLY_BYTES), Vec::new());
        loop {
            let start = reply.len();
            reader.read_until(b'\n', &mut reply).await?;
            let words = || quoted(&String::from_utf8_lossy(&reply), &self.credentials);
            match reply[start..] {
                [_, _, _, b'-', ..] => {}
                [class, _, _, ..] if class == expected => {
                    return Ok(String::from_utf8_lossy(&reply).into_owned());
                }
                [b'4', _, _, ..] => return Err(Trouble::Refused(format!("{}. Try again later", words()))),
                [b'5', _, _, ..] => return Err(Trouble::Refused(words())),
                _ => return Err(Trouble::Lost),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// How a send ends at a server that gives these replies, and the lines that the server was sent.
    async fn send(password: &str, replies: &str) -> (Result<(), String>, Vec<String>) {
        let server = json!({"host": "mail.example.org", "port": 465, "security": "tls"});
        let login =
            json!({"address": "ada@example.org", "password": password, "imap": server, "smtp": server});
        let (login, (ours, mut theirs)): (Login, _) =
            (serde_json::from_value(login).unwrap(), tokio::io::duplex(1 << 16));
        theirs.write_all(format!("{}\r\n", replies.replace('|', "\r\n")).as_bytes()).await.unwrap();
        theirs.shutdown().await.unwrap();
        let sending = async {
            let mut smtp = Smtp::over(Box::new(ours), &login);
            smtp.greet().await?;
            smtp.sign_in(&login).await?;
            smtp.announce("ada@example.org", &["kim@example.org"], 4).await?;
            smtp.deliver(b"Hi\r\n").await
        };
        let (outcome, mut heard) =
            (sending.await.map_err(|trouble: Trouble| trouble.to_string()), String::new());
        theirs.read_to_string(&mut heard).await.unwrap();
        (outcome, heard.lines().map(String::from).collect())
    }

    #[tokio::test]
    async fn extensions_line_lengths_and_reply_classes_are_as_the_rfcs_have_them() {
        let hello = "250-auth.example.org|250-SIZE 1000|250 AUTH PLAIN";
        let (outcome, heard) = send("pw", &format!("{hello}|235 In|250 OK|251 OK|354 Go|250 Queued")).await;
        assert!(outcome.is_ok() && heard[1].starts_with("AUTH PLAIN "), "{outcome:?} {heard:?}");
        assert_eq!(heard[2], "MAIL FROM:<ada@example.org> SIZE=4");

        let (outcome, heard) = send(&"x".repeat(400), &format!("{hello}|334 |235 In|451 Busy")).await;
        assert_eq!(
            (&*outcome.unwrap_err(), &*heard[1]),
            ("refused: 451 Busy. Try again later", "AUTH PLAIN")
        );

        let (outcome, heard) = send("pw", "250-mail|250 AUTH XOAUTH2").await;
        assert!(outcome.unwrap_err().ends_with("only XOAUTH2") && heard.len() == 1);

        // A server that has not asked for the mail would take its lines for commands.
        let (outcome, heard) = send("pw", "250 mail|250 OK|250 OK|250 OK|250 OK").await;
        assert!(outcome.is_err());
        assert_eq!(heard[1..], ["MAIL FROM:<ada@example.org>", "RCPT TO:<kim@example.org>", "DATA"]);
    }
}
