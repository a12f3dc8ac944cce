//! What Linux says of a process, and of the machine.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

/// The unit of times in `/proc`, which the kernel fixes whatever its own tick.
const TICK: Duration = Duration::from_millis(10);

/// User and system time of these processes and their children, living or ended.
pub fn cpu_time(parents: &[u32]) -> Result<Duration> {
    let mut ticks = 0;
    for entry in fs::read_dir("/proc")? {
        let entry = entry?;
        let Ok(pid) = entry.file_name().to_string_lossy().parse() else { continue };
        let Ok(stat) = fs::read_to_string(entry.path().join("stat")) else { continue };
        // The fields after the name, which may hold spaces: state, parent, ..., then four times from the twelfth.
        let fields: Vec<&str> = stat.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
        let (Some(parent), Some(times)) = (fields.get(1), fields.get(11..15)) else { continue };
        if parents.contains(&pid) || parents.contains(&parent.parse()?) {
            ticks += times.iter().map(|time| time.parse::<u32>()).sum::<Result<u32, _>>()?;
        }
    }
    Ok(TICK * ticks)
}

/// How long this virtual machine's cores have waited for their host.
pub fn stolen_time() -> Result<Duration> {
    let stat = fs::read_to_string("/proc/stat")?;
    Ok(TICK * stat.split_whitespace().nth(8).context("/proc/stat is short")?.parse::<u32>()?)
}

/// A size from the process's status, such as `VmRSS:`.
pub fn mebibytes(pid: u32, label: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
    let size = status.lines().find_map(|line| line.strip_prefix(label)).context("the process has ended")?;
    Ok(size.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

pub fn open_files(pid: u32) -> Result<usize> {
    Ok(fs::read_dir(format!("/proc/{pid}/fd"))?.count())
}

/// Those that came in on this port, and that a process has yet to close.
pub fn open_connections(port: u16) -> Result<usize> {
    const LISTENING: &str = "0A";
    let port = format!(":{port:04X}");
    let is_open = |line: &&str| {
        let fields: Vec<&str> = line.split_whitespace().collect();
        matches!(fields[..], [_, local, _, state, _, _, _, _, _, inode, ..]
            if local.ends_with(&port) && state != LISTENING && inode != "0")
    };
    Ok(fs::read_to_string("/proc/net/tcp")?.lines().filter(is_open).count())
}
