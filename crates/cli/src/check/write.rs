//! `check --fix`: carries the core's fixes to the disk.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Result;
use signal_hook::consts::TERM_SIGNALS;
use whichagent_core::setup::{FileFix, Setup};

use crate::Outcome;
use crate::cli::Check;
use crate::here::Here;
use crate::output::{self, count};
use crate::overwrite::overwrite;

/// Writes the fixes, and returns how many problems that mended. A file that cannot be written is reported, and the
/// rest go on.
pub(super) fn apply(here: &Here, setups: &mut [Setup], options: &Check) -> Result<(usize, Outcome)> {
    let (mut mended, mut outcome) = (0, Outcome::Clean);
    let interruption = Interruption::watch()?;
    for setup in setups {
        for fix in options.fixes_of(setup) {
            let (from, to) = (here.show(&fix.from), here.show(&fix.to));
            if let Some(target) = setup.unasked_target(&*here.disk, &fix) {
                let (problems, target) = (count(fix.problems, "problem"), here.show(&target));
                output::note(format!(
                    "Left {problems} in {from}, because the fix would write outside the repository, to {target}. To \
                     fix that file, give its path."
                ));
                continue;
            }
            interruption.after(|| match write(&fix) {
                Ok(()) => {
                    let moved = if from == to { String::new() } else { format!(", now {to}") };
                    output::note(format!("Fixed {} in {from}{moved}.", count(fix.problems, "problem")));
                    mended += fix.problems;
                    setup.record(fix);
                }
                Err(error) => {
                    output::error(format!("cannot fix {from}: {error}"));
                    outcome = Outcome::Failed;
                }
            })?;
        }
    }
    Ok((mended, outcome))
}

/// Makes Ctrl+C wait until the file that is being written is whole, and no temporary file is left.
struct Interruption {
    /// While this holds, a signal ends the process at once, as usual.
    is_idle: Arc<AtomicBool>,
    /// The signal that came in the meantime, or 0.
    pending: Arc<AtomicUsize>,
}

impl Interruption {
    fn watch() -> Result<Self> {
        let watch = Self { is_idle: Arc::new(true.into()), pending: Arc::default() };
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register_usize(signal, watch.pending.clone(), signal.try_into()?)?;
            signal_hook::flag::register_conditional_default(signal, watch.is_idle.clone())?;
        }
        Ok(watch)
    }

    fn after(&self, work: impl FnOnce()) -> Result<()> {
        self.is_idle.store(false, Ordering::SeqCst);
        work();
        self.is_idle.store(true, Ordering::SeqCst);
        match self.pending.load(Ordering::SeqCst) {
            0 => Ok(()),
            signal => Ok(signal_hook::low_level::emulate_default_handler(signal.try_into()?)?),
        }
    }
}

fn write(FileFix { from, to, before, after, .. }: &FileFix) -> io::Result<()> {
    if from != to && to.symlink_metadata().is_ok() {
        return Err(io::Error::other("its new path is in use"));
    }
    if from.parent() != to.parent() && from.is_symlink() {
        return Err(io::Error::other("it is a link, which a move could break"));
    }
    overwrite(from, before.bytes(), after.bytes())?;
    if from != to {
        fs::create_dir_all(to.parent().unwrap_or(Path::new(".")))?;
        fs::rename(from, to)?;
    }
    Ok(())
}
