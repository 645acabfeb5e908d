//! A mirror on loopback, laid out and signed like Alpine's. OpenSSL does the signing and hashing.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
};

use flate2::{Compression, write::GzEncoder};
use harness::{digest, run::vm::Image};
use tempfile::TempDir;

const SIGNER: &str = "test@example.org-1.rsa.pub";
pub const INDEX: &str = "/v3.23/main/aarch64/APKINDEX.tar.gz";
pub const MINIROOTFS: &str = "/v3.23/releases/aarch64/alpine-minirootfs-3.23.2-aarch64.tar.gz";

pub type Files<'a> = &'a [(&'a str, &'a [u8])];

#[derive(Clone)]
pub struct Reply {
    pub body: Vec<u8>,
    /// The `Content-Length`; more than the body's makes a cut download.
    pub length: usize,
}

pub struct Mirror {
    pub replies: Arc<Mutex<HashMap<String, Reply>>>,
    address: String,
    keys: TempDir,
    index: String,
    minirootfs_sha256: String,
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// One gzip member. Only the last of a file has tar's end marker.
pub fn member(files: Files<'_>, last: bool) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(content.len() as u64);
        header.set_mode(0o755);
        archive.append_data(&mut header, name, *content).unwrap();
    }
    let unended = archive.get_ref().len();
    let ended = archive.into_inner().unwrap();
    gzip(if last { &ended } else { &ended[..unended] })
}

fn openssl(args: &[&str], input: &[u8]) -> Vec<u8> {
    duct::cmd("openssl", args)
        .stdin_bytes(input)
        .stderr_null()
        .stdout_capture()
        .run()
        .unwrap()
        .stdout
}

impl Mirror {
    pub fn start(minirootfs: Files<'_>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let minirootfs = member(minirootfs, true);
        let mirror = Self {
            replies: Arc::default(),
            address: format!("http://{}", listener.local_addr().unwrap()),
            keys: tempfile::tempdir().unwrap(),
            index: String::new(),
            minirootfs_sha256: digest::of_bytes(&minirootfs),
        };
        let private = openssl(&["genrsa", "2048"], &[]);
        fs::write(mirror.private_key(), &private).unwrap();
        fs::write(mirror.keys.path().join(SIGNER), openssl(&["rsa", "-pubout"], &private)).unwrap();
        mirror.publish(MINIROOTFS, minirootfs);
        mirror.publish(
            &INDEX.replace("main", "community"),
            mirror.signed(member(&[("APKINDEX", b"")], true)),
        );
        let replies = mirror.replies.clone();
        thread::spawn(move || {
            listener.incoming().for_each(|client| serve(&client.unwrap(), &replies))
        });
        mirror
    }

    /// The built-in Alpine image, pointed at this mirror.
    pub fn image(&self) -> Image {
        let mut image = Image::builtin()["alpine-aarch64"].clone();
        let distribution = image.distribution.as_mut().unwrap();
        distribution.mirror = Some(self.address.clone());
        distribution.keys = Some(self.keys.path().to_owned());
        distribution.minirootfs.as_mut().unwrap().sha256.clone_from(&self.minirootfs_sha256);
        image
    }

    /// `fields` are further lines of its record. Returns its path on the mirror.
    pub fn add_package(&mut self, name: &str, fields: &str, files: Files<'_>) -> String {
        let data = member(files, true);
        let info = format!("pkgname = {name}\ndatahash = {}\n", digest::of_bytes(&data));
        let control = member(&[(".PKGINFO", info.as_bytes())], false);
        let checksum =
            openssl(&["base64", "-A"], &openssl(&["dgst", "-sha1", "-binary"], &control));
        let (checksum, apk) =
            (String::from_utf8(checksum).unwrap(), [self.signed(control), data].concat());
        self.index +=
            &format!("C:Q1{}\nP:{name}\nV:1.0-r0\nS:{}\n{fields}\n", checksum.trim(), apk.len());
        self.publish(
            INDEX,
            self.signed(member(
                &[("DESCRIPTION", b"v3.23"), ("APKINDEX", self.index.as_bytes())],
                true,
            )),
        );
        let path = format!("/v3.23/main/aarch64/{name}-1.0-r0.apk");
        self.publish(&path, apk);
        path
    }

    fn private_key(&self) -> PathBuf {
        self.keys.path().join("private")
    }

    fn signed(&self, message: Vec<u8>) -> Vec<u8> {
        let signature =
            openssl(&["dgst", "-sha1", "-sign", self.private_key().to_str().unwrap()], &message);
        [member(&[(&format!(".SIGN.RSA.{SIGNER}"), &signature)], false), message].concat()
    }

    fn publish(&self, path: &str, body: Vec<u8>) {
        self.replies.lock().unwrap().insert(path.into(), Reply { length: body.len(), body });
    }
}

fn serve(mut client: &TcpStream, replies: &Mutex<HashMap<String, Reply>>) {
    let lines = BufReader::new(client).lines().map(Result::unwrap);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let reply = replies.lock().unwrap().get(request[0].split(' ').nth(1).unwrap()).cloned();
    let status = if reply.is_some() { "200 OK" } else { "404 Not Found" };
    let Reply { body, length } = reply.unwrap_or(Reply { body: Vec::new(), length: 0 });
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
    let _ = client.write_all(&[head.into_bytes(), body].concat());
}
