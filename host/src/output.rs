//! Where results go: standard output, or a file that is never left half written.

use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::ValueEnum;
use tempfile::NamedTempFile;

use crate::text::printable;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
    Svg,
}

impl Format {
    /// The format asked for, else the one that the file's extension names, else text.
    pub fn choose(asked: Option<Self>, path: Option<&Path>) -> Self {
        let by_extension = || Self::from_str(path?.extension()?.to_str()?, true).ok();
        asked.or_else(by_extension).unwrap_or(Self::Text)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Svg => "svg",
        }
    }
}

/// The buffered stream that results are written to.
pub type Out<'a> = BufWriter<&'a mut dyn Write>;

/// A destination, checked before the work so that a bad path wastes none of it.
pub struct Destination {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// A regular file, with links resolved.
    File(PathBuf),
    /// A FIFO or device. It is opened only to write, since opening a FIFO waits for a reader.
    Stream,
}

impl Destination {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Ok(Self {
            sink: open_sink(path).with_context(|| cannot_write(path))?,
            path: path.to_owned(),
        })
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.sink, Sink::Stdout)
    }

    pub fn write(self, contents: impl FnOnce(&mut Out) -> io::Result<()>) -> anyhow::Result<()> {
        match self.sink {
            Sink::Stdout => return print(contents),
            Sink::File(target) => draft_of(&target).and_then(|mut draft| {
                buffered(draft.as_file_mut(), contents)?;
                draft.as_file().sync_all()?;
                draft
                    .persist(target)
                    .map(drop)
                    .map_err(|failure| failure.error)
            }),
            Sink::Stream => File::options()
                .write(true)
                .open(&self.path)
                .and_then(|mut stream| buffered(&mut stream, contents)),
        }
        .with_context(|| cannot_write(&self.path))
    }
}

impl Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.path.display()))
    }
}

fn open_sink(path: &Path) -> io::Result<Sink> {
    if path == Path::new("-") {
        return Ok(Sink::Stdout);
    }
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Ok(Sink::Stream),
        // Replacing needs only the folder's permission, but a read-only file is meant to stay.
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        Err(error) if path.to_string_lossy().ends_with(std::path::is_separator) => {
            return Err(error);
        }
        Err(_) => {}
    }
    // Replace what a link points to, even if that does not exist yet. A loop failed above.
    let mut target = path.to_owned();
    while let Ok(next) = fs::read_link(&target) {
        target.pop();
        target.push(next);
    }
    // The trial draft goes again, so that a run that is killed leaves nothing behind.
    draft_of(&target)?;
    Ok(Sink::File(target))
}

/// A temporary file beside `target`, with its permissions and, where that is allowed, its owner.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    // Unlike `tempfile_in`, this gives a new file the usual permissions.
    let draft = tempfile::Builder::new()
        .prefix(".gridlab-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(existing) = fs::metadata(target) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(draft.as_file(), Some(existing.uid()), Some(existing.gid()));
        }
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(draft)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", printable(path.display()))
}

fn buffered(
    sink: &mut dyn Write,
    contents: impl FnOnce(&mut Out) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, sink);
    contents(&mut out)?;
    out.flush()
}

/// Writes to standard output.
pub fn print(contents: impl FnOnce(&mut Out) -> io::Result<()>) -> anyhow::Result<()> {
    buffered(&mut io::stdout().lock(), contents).context("cannot write to standard output")
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
