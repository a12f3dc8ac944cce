//! Reads a package's files in the order in which they refer to each other.

use std::cell::RefCell;
use std::path::Path;

use crate::error::{Result, Warning};
use crate::files::agents::Roster;
use crate::files::{brand, channels, knowledge, memory, model, policy, routines, skills};
use crate::package::Package;
use crate::suggest::near_miss;
use crate::yaml::{Document, Node};
use crate::{Env, MemoryPasses, Tenant};

const FILES: [&str; 9] = [
    "brand.yaml",
    "agents.yaml",
    "channels.yaml",
    "model.yaml",
    "knowledge.yaml",
    "skills.yaml",
    "memory.yaml",
    "policy.yaml",
    "routines.yaml",
];
const AGENTS_FOLDER: &str = "agents";

#[derive(Clone, Debug)]
pub struct Loaded {
    pub tenant: Tenant,
    pub warnings: Vec<Warning>,
}

impl Tenant {
    pub fn load(dir: impl AsRef<Path>, env: Env) -> Result<Loaded> {
        Loader { package: Package::Folder(dir.as_ref()), env, warnings: RefCell::default() }.load()
    }

    /// The default package. It fails only on a bad value of a variable that it reads.
    pub fn embedded(env: Env) -> Result<Loaded> {
        Loader { package: Package::Embedded, env, warnings: RefCell::default() }.load()
    }
}

struct Loader<'a> {
    package: Package<'a>,
    env: Env<'a>,
    warnings: RefCell<Vec<Warning>>,
}

impl Loader<'_> {
    fn load(self) -> Result<Loaded> {
        let names = self.package.list("")?;
        self.refuse_misnamed(&names)?;
        let skills = self.optional("skills.yaml", skills::read)?.unwrap_or_default();
        let mut roster = Roster::default();
        self.required("agents.yaml", |root| roster.read_list(root, &skills))?;
        if names.iter().any(|name| name == AGENTS_FOLDER) {
            for name in self.package.list(AGENTS_FOLDER)?.iter().filter(|name| is_yaml(name)) {
                self.required(&format!("{AGENTS_FOLDER}/{name}"), |root| roster.read_file(root, &skills))?;
            }
        }
        if roster.bots.is_empty() {
            let message =
                "the package has no usable agent; add a built-in one, or give a remote one its endpoint";
            return Err(self.package.error("agents.yaml", message));
        }
        let (brand, theme_css) =
            self.required("brand.yaml", |root| brand::read(root, &roster, self.package))?;
        let mut tenant = Tenant {
            brand,
            theme_css,
            skills,
            agents: roster.bots.clone(),
            channels: self.required("channels.yaml", |root| channels::read(root, &roster))?,
            model: self.required("model.yaml", model::read)?,
            knowledge: self.required("knowledge.yaml", knowledge::read)?,
            memory: self.memory_passes()?,
            policy: self.optional("policy.yaml", policy::read)?,
            routines: Vec::new(),
        };
        tenant.routines = self
            .optional("routines.yaml", |root| routines::read(root, &roster, &tenant))?
            .unwrap_or_default();
        Ok(Loaded { tenant, warnings: self.warnings.into_inner() })
    }

    /// A package without its own has the default package's.
    fn memory_passes(&self) -> Result<MemoryPasses> {
        let default = Loader { package: Package::Embedded, env: self.env, warnings: RefCell::default() };
        self.optional("memory.yaml", memory::read)?
            .map_or_else(|| default.required("memory.yaml", memory::read), Ok)
    }

    /// A `policy.yml` that is silently left unread would leave its rules unenforced.
    fn refuse_misnamed(&self, names: &[String]) -> Result<()> {
        let absent = || FILES.into_iter().filter(|file| !names.iter().any(|name| name == file));
        let mut strangers = names.iter().filter(|name| is_yaml(name) && !FILES.contains(&name.as_str()));
        match strangers.find_map(|name| Some((name, near_miss(name, absent())?))) {
            Some((name, meant)) => {
                Err(self.package.error(name, format!("would not be read; rename it to {meant}")))
            }
            None => Ok(()),
        }
    }

    fn optional<T>(&self, name: &str, read: impl FnOnce(Node) -> Result<T>) -> Result<Option<T>> {
        let Some(source) = self.package.read(name)? else { return Ok(None) };
        read(Document::parse(self.package.path_of(name), &source, self.env, &self.warnings)?.root()).map(Some)
    }

    fn required<T>(&self, name: &str, read: impl FnOnce(Node) -> Result<T>) -> Result<T> {
        let missing = "is missing; every package needs it, and `openduet tenant init DIR` writes an example";
        self.optional(name, read)?.ok_or_else(|| self.package.error(name, missing))
    }
}

fn is_yaml(name: &str) -> bool {
    Path::new(name)
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}
